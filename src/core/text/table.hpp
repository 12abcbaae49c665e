// A table of strings that a report fills in once and prints as aligned text, HTML or CSV.

#pragma once

#include <string>
#include <vector>

namespace kavade {

/// The first row holds the headings.
struct Table {
  std::vector<std::vector<std::string>> rows;
  size_t name_column = 0;              ///< This column is left-aligned. Figures are right-aligned.
  std::vector<size_t> word_columns{};  ///< Further columns of text, also left-aligned.
  std::vector<std::string> links{};  ///< In HTML, where each row's name leads, after the headings.

  bool holds_words(size_t column) const;

  /// Columns line up by the width that a terminal gives each character.
  std::string text() const;
  std::string html() const;

  /// A name that a spreadsheet would take for a formula gets an apostrophe before it.
  std::string csv() const;

  /// Returns `csv()` with a byte-order mark and CRLF line ends, so that Excel reads it as UTF-8.
  std::string excel_csv() const;
};

/// Puts quotes round a cell of CSV, if it needs them.
std::string csv_cell(std::string_view text);

}  // namespace kavade
