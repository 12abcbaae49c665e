#include "text/table.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace kavade {

std::string Table::text() const {
  std::vector<size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(printable(row[column])));
    }
  }
  std::string out;
  for (const auto& row : rows) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
      const std::string cell = printable(row[column]);
      const std::string gap(widths[column] - display_width(cell), ' ');
      line += column > 0 ? "  " : "";
      line += column == name_column ? cell + gap : gap + cell;
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out += line + "\n";
  }
  return out;
}

}  // namespace kavade
