#include "notation/sheets/cells.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "notation/kgn/loose_forms.hpp"
#include "notation/sheets/cell_faults.hpp"
#include "record/tags.hpp"

namespace kavade {
namespace {

constexpr std::string_view separators = ",;\t";

/// A line of KGN up to its first comment or tag. Only those can hold a column's name.
struct PlayUpToWords
    : grammar::seq<grammar::star<grammar::not_at<grammar::one<'{', ';'>>,
                                 grammar::sor<grammar::gap, grammar::token, grammar::result>>,
                   grammar::at<grammar::sor<grammar::one<'{', ';'>, grammar::tag_start>>> {};

SourceText without_padding(SourceText text) {
  text = trim(text);
  grammar::take<grammar::whites>(text);
  while (text.ends_with("\u00A0")) text = trim(text.substr(0, text.size() - 2));
  return text;
}

/// Takes one cell, and leaves the separator or the line end after it.
TableCell take_cell(SourceText& text, char separator) {
  const std::array<char, 3> end_signs{separator, '\n', '\r'};
  const std::string_view ends(end_signs.data(), end_signs.size());
  const SourceText quoted = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  if (const size_t close = quoted.starts_with('"') ? find_closing_quote(quoted) : SourceText::npos;
      close != SourceText::npos) {
    const size_t end = std::min(quoted.find_first_not_of(' ', close + 1), quoted.size());
    if (end == quoted.size() || ends.find(quoted[end]) != SourceText::npos) {
      text = quoted.substr(end);
      const SourceText inside = quoted.substr(1, close - 1);
      TableCell cell{without_padding(inside), true};
      if (inside.find('\n') != SourceText::npos)
        cell.separators_across_lines = std::ranges::count(inside, separator);
      const size_t first = inside.find_first_not_of(' ');
      const size_t last = inside.find_last_not_of(' ');
      cell.opens_like_ditto =
          first != SourceText::npos && ends.find(inside[first]) != SourceText::npos &&
          ends.find(inside[last]) != SourceText::npos && inside.find(separator) != SourceText::npos;
      return cell;
    }
  }
  const SourceText::const_iterator end =
      std::ranges::find_if(text, [=](char c) { return c == separator || c == '\n' || c == '\r'; });
  const SourceText typed = text.substr(0, static_cast<size_t>(end - text.begin()));
  text.remove_prefix(typed.size());
  return {without_padding(typed), false,
          typed.starts_with('"') && std::ranges::count(typed, '"') % 2 == 1};
}

constexpr std::array<std::string_view, 4> key_columns{"move", "moves", "result", "winner"};

/// A quick look that rules out most lines, since every line of a sheet is asked.
bool may_be_header(SourceText text) {
  constexpr size_t longest_looked_at = 256;
  const SourceText line = text.substr(0, text.substr(0, longest_looked_at).find('\n'));
  if (line.size() >= longest_looked_at) return true;
  if (line.find('"') != SourceText::npos) return true;
  if (std::ranges::none_of(separators, [&](char c) { return line.find(c) != SourceText::npos; }))
    return false;
  const std::string lower = lower_case(line);
  return !is_ascii(line) || std::ranges::any_of(key_columns, [&](std::string_view key) {
    return lower.find(key) != std::string::npos;
  });
}

/// Takes the header of a table of games, up to its line end.
bool take_table_header(SourceText& text, char separator) {
  constexpr size_t longest_name = 200;
  constexpr size_t max_columns = 16384;
  const SourceText line = text;
  size_t names = 0;
  bool has_key = false;
  for (size_t column = 0; column < max_columns; ++column) {
    // Only a name's length is looked at, so that a long line of play is refused at once.
    SourceText head = text.substr(0, 2 * longest_name);
    const SourceText cell = take_cell(head, separator).text;
    if (cell.size() > longest_name || (!cell.empty() && is_digit(cell.front()))) return false;
    const std::string name = plain_value(cell);
    text = text_between(head.data(), end_of(text));
    names += name.empty() ? 0 : 1;
    for (const std::string_view key : key_columns) has_key |= equal_ignoring_case(name, key);
    if (!take_prefix(text, {&separator, 1}))
      return has_key && names > 1 && grammar::starts_with<grammar::line_end>(text) &&
             !is_kgn_and_no_row(line, separator);
  }
  return false;
}

}  // namespace

std::string TableCell::value() const {
  const auto form = is_quoted ? TagText::Form::quoted_cell : TagText::Form::cell;
  return TagText{TagId::other, form, "", text, text}.value();
}

bool TableCell::is_ditto() const {
  constexpr std::array<std::string_view, 9> marks{"\"", "\"\"", "''",    "”",   "“",
                                                  "〃", ",,",   "ditto", "-do-"};
  return text.size() < 6 && std::ranges::count(marks, lower_case(value())) > 0;
}

size_t TableRow::filled() const {
  return std::ranges::count_if(cells, [](const TableCell& cell) { return !cell.text.empty(); });
}

size_t find_closing_quote(SourceText text) {
  assert(text.starts_with('"'));
  size_t at = text.find('"', 1);
  while (at != SourceText::npos && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  return at;
}

void read_row(SourceText text, char separator, TableRow& row) {
  row.cells.clear();
  row.may_go_on = false;
  SourceText rest = text;
  do {
    row.may_go_on |= rest.starts_with('"') && find_closing_quote(rest) == SourceText::npos;
    row.cells.push_back(take_cell(rest, separator));
  } while (take_prefix(rest, {&separator, 1}));
  if (const SourceText last = row.cells.back().text;
      row.cells.size() > 1 && (last == hidden_row_mark || last == struck_row_mark))
    row.cells.pop_back();
  row.may_go_on |= rest.empty();
  grammar::take<grammar::star<grammar::line_break>>(rest);
  row.whole = text_between(text.data(), rest.data());
}

char separator_of(SourceText header, SourceText above) {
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

bool is_separator_line(SourceText text) {
  take_prefix(text, "\"");
  if (!equal_ignoring_case(text.substr(0, 4), "sep=")) return false;
  const SourceText line = text.substr(0, text.find_first_of("\r\n"));
  return line.size() > 4 && std::ranges::none_of(line.substr(5), is_letter_or_digit);
}

bool is_kgn_and_no_row(SourceText line, char separator) {
  return grammar::take<PlayUpToWords>(line) && !line.starts_with(separator);
}

bool starts_two_lines_of_kgn(SourceText text) {
  using namespace grammar;
  return starts_with<seq<PlayUpToWords, star<in_line>, whites, PlayUpToWords>>(text);
}

bool starts_table_header(SourceText text) {
  return may_be_header(text) && std::ranges::any_of(separators, [&](char separator) {
           SourceText rest = text;
           return take_table_header(rest, separator);
         });
}

bool starts_table(SourceText text) {
  return may_be_header(text) && std::ranges::any_of(separators, [&](char separator) {
           SourceText rest = text;
           if (!take_table_header(rest, separator)) return false;
           grammar::take<grammar::whites>(rest);
           if (rest.starts_with('[')) return false;
           take_cell(rest, separator);
           return rest.starts_with(separator);
         });
}

bool is_tab_of_entrants(SourceText text) {
  constexpr int max_title_rows = 20;
  TableRow row;
  for (int rows = 0; rows < max_title_rows && !text.empty(); ++rows) {
    read_row(text, ',', row);
    text.remove_prefix(row.whole.size());
    std::set<std::string> name_headings;
    bool has_two_sides = false;
    for (const TableCell& cell : row.cells) {
      std::string heading = lower_case(cell.value());
      std::ranges::replace_if(heading, std::not_fn(is_letter_or_digit), ' ');
      const auto has = [words = split_words(heading)](std::string_view list) {
        const auto wanted = split_words(list);
        return std::ranges::find_first_of(words, wanted) != words.end();
      };
      has_two_sides |= has("opponent against v vs won winner result");
      if (has("name names surname firstname lastname"))
        has_two_sides |= has("2 player2") || !name_headings.insert(heading).second;
    }
    if (!name_headings.empty()) return !has_two_sides;
  }
  return false;
}

}  // namespace kavade
