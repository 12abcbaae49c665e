#pragma once

#include <string>
#include <vector>

namespace kavade {

/// Rows of cells, the first row being the headings.
struct Table {
  std::vector<std::vector<std::string>> rows;
  size_t name_column = 0;  ///< Set to the left; the others are figures, set to the right.
  std::vector<size_t> word_columns{};  ///< Others that hold a user's text, and are treated alike.

  bool holds_words(size_t column) const;

  /// Columns line up by the width that a terminal gives each character.
  std::string text() const;
  std::string html() const;

  /// A name that a spreadsheet would take for a formula gets an apostrophe before it.
  std::string csv() const;

  /// The same with a byte-order mark and CRLF, so that a spreadsheet reads every script.
  std::string excel_csv() const;
};

}  // namespace kavade
