#pragma once

// Rows and cells, as grammar/table.hpp defines them.

#include <vector>

#include "findings/finding.hpp"

namespace kavade {

struct TableCell {
  SourceText text;  ///< Trimmed, and without the quotes round it.
  bool is_quoted = false;
  bool is_left_open = false;  ///< It starts with a quote that is not closed.

  /// On one line, with its quotes single.
  std::string value() const;
};

struct TableRow {
  SourceText whole;  ///< With its line end.
  std::vector<TableCell> cells;
  bool may_go_on = false;  ///< It runs into the end of the text.

  size_t filled() const;
};

/// The first row of `text`. The separator is a comma, a semicolon or a tab.
void read_row(SourceText text, char separator, TableRow& row);

/// The one that a `sep=` line among `above` names, or else the one that gives the header most
/// cells.
char separator_of(SourceText header, SourceText above);

}  // namespace kavade
