#include "text/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/display.hpp"
#include "text/unicode.hpp"

namespace kavade {

bool Table::holds_words(size_t column) const {
  return column == name_column || std::ranges::count(word_columns, column) > 0;
}

std::string Table::text() const {
  std::vector<size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], display_width(printable(row[column])));
  }
  std::string out;
  for (const auto& row : rows) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
      const std::string cell = printable(row[column]);
      const std::string gap(widths[column] - display_width(cell), ' ');
      line += column > 0 ? "  " : "";
      line += holds_words(column) ? cell + gap : gap + cell;
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out += line + "\n";
  }
  return out;
}

std::string Table::html() const {
  std::string out = "<table>\n<thead>";
  for (const auto& row : rows) {
    const bool is_heading = &row == rows.data();
    out += "<tr>";
    for (size_t column = 0; column < row.size(); ++column) {
      const char* kind = holds_words(column) ? " class=\"words\"" : "";
      std::string cell = markup_text(row[column]);
      if (column == name_column && !is_heading && !links.empty())
        cell = fmt::format("<a href=\"{}\">{}</a>", markup_text(links[&row - &rows[1]]), cell);
      out += fmt::format("<{0}{1}>{2}</{0}>", is_heading ? "th" : "td",
                         column == name_column ? " class=\"name\"" : kind, cell);
    }
    out += is_heading ? "</tr></thead>\n<tbody>\n" : "</tr>\n";
  }
  return out + "</tbody></table>";
}

std::string Table::excel_csv() const {
  std::string out = "\uFEFF";
  for (const char c : csv()) out += c == '\n' ? std::string_view("\r\n") : std::string_view(&c, 1);
  return out;
}

std::string csv_cell(std::string_view text) {
  if (text.find_first_of(",;\t\n\"") == std::string_view::npos) return std::string(text);
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string Table::csv() const {
  std::string out;
  for (const auto& row : rows) {
    for (size_t column = 0; column < row.size(); ++column) {
      std::string cell = printable(row[column]);
      if (holds_words(column) && cell.find_first_of("=+-@") == 0) cell.insert(0, "'");
      out.append(column > 0 ? "," : "").append(csv_cell(cell));
    }
    out += '\n';
  }
  return out;
}

}  // namespace kavade
