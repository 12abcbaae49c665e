#include "notation/sheets/cells.hpp"

#include <algorithm>

#include "grammar/table.hpp"
#include "record/tags.hpp"
#include "text/peg.hpp"

namespace kavade {
namespace {

SourceText without_padding(SourceText text) {
  text = trim(text);
  text.remove_prefix(grammar::matched<grammar::whites>(text).size());
  while (text.ends_with("\u00A0")) text = trim(text.substr(0, text.size() - 2));
  return text;
}

template <char separator>
void read_row_with(SourceText text, TableRow& row) {
  using Table = grammar::table<separator>;
  SourceText rest = text;
  for (bool more = true; more;) {
    SourceText typed = grammar::matched<typename Table::quoted_cell>(rest);
    if (!typed.empty()) {
      const SourceText quoted = trim(typed);
      row.cells.push_back({without_padding(quoted.substr(1, quoted.size() - 2)), true});
    } else {
      typed = grammar::matched<typename Table::plain_cell>(rest);
      const bool is_open = typed.starts_with('"') && std::ranges::count(typed, '"') % 2 == 1;
      row.cells.push_back({without_padding(typed), false, is_open});
      row.may_go_on |=
          typed.starts_with('"') && grammar::matches<typename Table::quoted_text>(rest.substr(1));
    }
    rest.remove_prefix(typed.size());
    more = rest.starts_with(separator);
    if (more) rest.remove_prefix(1);
  }
  row.may_go_on |= rest.empty();
  row.whole =
      text_between(text.data(), end_of(grammar::matched<grammar::star<grammar::line_break>>(rest)));
}

}  // namespace

std::string TableCell::value() const {
  return TagText{TagId::other, is_quoted ? TagText::Form::quoted_cell : TagText::Form::cell, "",
                 text, text}
      .value();
}

size_t TableRow::filled() const {
  return static_cast<size_t>(
      std::ranges::count_if(cells, [](const TableCell& cell) { return !cell.text.empty(); }));
}

void read_row(SourceText text, char separator, TableRow& row) {
  row.cells.clear();
  row.may_go_on = false;
  if (separator == ',') return read_row_with<','>(text, row);
  if (separator == ';') return read_row_with<';'>(text, row);
  read_row_with<'\t'>(text, row);
}

char separator_of(SourceText header, SourceText above) {
  constexpr std::string_view separators = ",;\t";
  const size_t line = lower_case(above).rfind("sep=");
  if (line != SourceText::npos && line + 4 < above.size() &&
      separators.find(above[line + 4]) != SourceText::npos)
    return above[line + 4];
  TableRow row;
  return std::ranges::max(separators, {}, [&](char separator) {
    read_row(header, separator, row);
    return row.filled();
  });
}

}  // namespace kavade
