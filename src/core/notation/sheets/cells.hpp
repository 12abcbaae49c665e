// Rows and cells of CSV or TSV, as spreadsheets save them. Tables of games and entry lists are both
// read with these.

#pragma once

#include "findings/finding.hpp"

namespace kavade {

struct TableCell {
  SourceText text;  ///< Trimmed, and without the quotes round it.
  bool is_quoted = false;
  bool is_left_open = false;  ///< It starts with a quote that is not closed.

  /// For a quoted cell that spans lines: how many separators it holds, and whether its opening
  /// quote stands alone in a cell, as a ditto mark does.
  std::optional<size_t> separators_across_lines{};
  bool opens_like_ditto = false;

  /// Whether it may be rows of a table with so many columns, run together by two stray quotes.
  bool may_hide_rows(size_t columns) const {
    return opens_like_ditto || (separators_across_lines && *separators_across_lines + 1 >= columns);
  }

  /// Whether it says only "the same as above".
  bool is_ditto() const;

  /// The text on one line, with each doubled quote made single.
  std::string value() const;
};

struct TableRow {
  SourceText whole;  ///< With its line end, and any empty lines after it.
  std::vector<TableCell> cells;
  bool may_go_on = false;  ///< It runs into the end of the text, so more text could change it.

  /// Counts the cells that are not empty.
  size_t filled() const;
};

/// Finds the quote that closes the one that the text starts with. Returns npos if none does.
size_t find_closing_quote(SourceText text);

/// Reads the first row of the text. The separator is a comma, a semicolon or a tab. The mark of
/// a hidden or struck-through row is no cell of it.
void read_row(SourceText text, char separator, TableRow& row);

/// Returns the separator that a `sep=` line in the text `above` names, or else the one that gives
/// the header most cells.
char separator_of(SourceText header, SourceText above);

/// Whether the text starts with a line such as "sep=;", by which Excel names its separator.
bool is_separator_line(SourceText text);

/// Whether the line is KGN with a comment or a tag, whose words must not be taken for cells. A `;`
/// does not settle that if it is also the separator.
bool is_kgn_and_no_row(SourceText line, char separator);

/// Whether this line and the next could both be KGN with a comment or a tag.
bool starts_two_lines_of_kgn(SourceText text);

/// Whether the text starts with the header of a table of games. That names at least two columns,
/// one of them Move, Moves, Result or Winner. No name starts with a digit, and the line is not KGN.
bool starts_table_header(SourceText text);

/// Whether the text starts with such a header, and has a row below it.
bool starts_table(SourceText text);

/// Whether a workbook's tab has, near its top, a header that names one entrant for each row.
bool is_tab_of_entrants(SourceText text);

}  // namespace kavade
