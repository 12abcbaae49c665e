#pragma once

#include <string>
#include <vector>

namespace kavade {

/// Rows of cells, the first row being the headings.
struct Table {
  std::vector<std::vector<std::string>> rows;
  size_t name_column = 0;  ///< Set to the left; the others are figures, set to the right.

  /// Columns line up by the width that a terminal gives each character.
  std::string text() const;
  std::string html() const;

  /// A name that a spreadsheet would take for a formula gets an apostrophe before it.
  std::string csv() const;
};

}  // namespace kavade
