#include "notation/sheets/column_meanings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "notation/sheets/table_splitter.hpp"
#include "text/front_advice.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// What a heading means to the reader of tables, as `meanings_for` spells it, or else itself.
std::string key_of_meaning(const std::string& heading) {
  const std::string_view known = heading_name_for(heading);
  return name_key(known.empty() ? heading : known);
}

/// It spans as many lines as the cell that it replaces, so that the rows below keep their numbers.
std::string heading_cell(const std::string& heading, const TableCell& old) {
  const auto lines = static_cast<size_t>(std::ranges::count(old.text, '\n'));
  if (lines == 0 && heading.find_first_of(",;\t\"") == std::string::npos) return heading;
  std::string cell = "\"";
  for (const char c : heading) cell.append(c == '"' ? 2 : 1, c);
  return cell + std::string(lines, '\n') + '"';
}

}  // namespace

std::vector<std::string> meanings_for(TableKind kind) {
  if (kind == TableKind::list) {
    return {"Name",    "First name", "Last name", "Club",
            "School",  "Team",       "House",     "Rating",
            "Aliases", "Joins",      "Leaves",    "Absent",
            "Command", "Folder",     "Options",   std::string(other_column)};
  }
  std::vector<std::string> all{"Player1", "Player2", "Player3", "Player4", "Winner",
                               "Result",  "Round",   "Table",   "Game",    "Moves",
                               "Turn",    "Throw",   "Comment", "Replay",  "System"};
  const auto add = [&](std::string_view name) {
    if (std::ranges::count(all, name) == 0) all.emplace_back(name);
  };
  std::ranges::for_each(tag_names, add);
  add(other_column);
  return all;
}

Checked<ColumnMeaning> ColumnMeaning::parse(std::string_view text) {
  // A heading may hold an equals sign, and no meaning does.
  const size_t equals = text.rfind('=');
  if (equals == std::string_view::npos || trim(text.substr(0, equals)).empty())
    return Refusal{
        Code::missing_column,
        "--column takes HEADING=MEANING, as in \"Who won?=Winner\", not " + in_quotes(text)};
  ColumnMeaning parsed{std::string(trim(text.substr(0, equals))),
                       std::string(trim(text.substr(equals + 1)))};
  // A seat's colour, Board and Move are headings too, though no menu needs them.
  if (is_known_column(parsed.meaning)) return parsed;
  for (const std::string& meaning : meanings_for(TableKind::list)) {
    if (name_key(meaning) == name_key(parsed.meaning))
      return ColumnMeaning{parsed.heading, meaning};
  }
  return Refusal{Code::missing_column,
                 tr("a column cannot mean {meaning}; in a table of games it can mean {games}; and "
                    "in a list, {lists}",
                    {{"meaning", in_quotes(parsed.meaning)},
                     {"games", list_with_or(meanings_for(TableKind::games))},
                     {"lists", list_with_or(meanings_for(TableKind::list))}})};
}

bool ColumnMeaning::is_for(TableKind kind) const {
  if (kind == TableKind::games) return meaning == other_column || is_known_column(meaning);
  return std::ranges::count(meanings_for(kind), name_key(meaning), name_key) > 0;
}

HeaderRow::HeaderRow(SourceText text) {
  // Every line may be tried, so a quote that is left open must not be followed to the file's end.
  constexpr size_t longest_header = size_t{64} << 10U;
  const SourceText head = text.substr(0, longest_header);
  separator = separator_of(head, "");
  read_row(head, separator, row);
  below = text.substr(std::min(std::max<size_t>(row.whole.size(), 1), text.size()));
}

std::vector<std::string> HeaderRow::headings() const {
  std::vector<std::string> all(row.cells.size());
  std::ranges::transform(row.cells, all.begin(), &TableCell::value);
  return all;
}

std::string HeaderRow::with_meanings(ColumnMeanings& meanings, TableKind kind) const {
  const std::vector<std::string> typed = headings();
  std::vector<std::string> given(typed.size());
  std::vector<std::string> taken;
  for (size_t column = 0; column < typed.size(); ++column) {
    const std::string key = name_key(typed[column]);
    for (ColumnMeaning& each : meanings) {
      if (name_key(each.heading) != key || !each.is_for(kind)) continue;
      each.was_used = true;
      given[column] = each.meaning;
      taken.push_back(key_of_meaning(each.meaning));
    }
  }
  if (taken.empty()) return std::string(row.whole);
  std::string text;
  for (size_t column = 0; column < typed.size(); ++column) {
    std::string heading = given[column].empty() ? typed[column] : given[column];
    // A form numbers its questions, but a row with a cell that starts with a digit is no header.
    const bool gives_way = given[column].empty() && !heading.empty() &&
                           (std::ranges::count(taken, key_of_meaning(heading)) > 0 ||
                            (kind == TableKind::games && is_digit(heading.front())));
    if (gives_way || given[column] == other_column)
      heading = fmt::format("{} {}", other_column, typed[column]);
    if (column > 0) text += separator;
    text += heading_cell(heading, row.cells[column]);
  }
  return text.append(row.whole.substr(row.whole.find_last_not_of("\r\n") + 1));
}

std::optional<HeaderRow> find_header_by_shape(SourceText text) {
  for (size_t tried = 0; tried < max_rows_to_header && !text.empty(); ++tried) {
    HeaderRow header(text);
    text = header.below;
    const size_t filled = header.row.filled();
    // A sentence has a space after its comma, and a spreadsheet writes none.
    const SourceText whole = header.row.whole;
    const SourceText rest = whole.substr(std::min(whole.find(header.separator), whole.size()));
    const bool is_prose = rest.starts_with(", ") || rest.starts_with("; ") ||
                          header.row.cells[0].text.find(": ") != SourceText::npos;
    if (filled < 2 || is_prose || header.row.whole.starts_with('[') ||
        is_digit(header.row.whole.front()) || is_kgn_and_no_row(whole, header.separator))
      continue;
    TableRow next;
    read_row(text, header.separator, next);
    // A title may fill two cells above a table that is much wider.
    if (next.cells.size() >= filled && next.filled() > 1 && next.filled() <= filled + 1)
      return header;
  }
  return std::nullopt;
}

void apply_to_tables(ColumnMeanings& meanings, std::string& text, size_t from) {
  std::string changed;
  SourceText rest = SourceText(text).substr(from);
  const auto first = from == 0 ? find_header_by_shape(rest) : std::nullopt;
  const char* first_header = first ? first->row.whole.data() : nullptr;
  while (!rest.empty()) {
    const HeaderRow header(rest);
    // A row of results may hold the words of a heading, so it is tried on a copy.
    ColumnMeanings tried = meanings;
    const std::string headed = header.with_meanings(tried, TableKind::games);
    // A first row that still lacks a meaning is headed too, so that its refusal asks only for that.
    if (starts_table_header(headed) || rest.data() == first_header) {
      meanings = std::move(tried);
      changed += headed;
    } else {
      changed += text_between(rest.data(), header.below.data());
    }
    rest = header.below;
  }
  text.replace(from, std::string::npos, changed);
}

namespace {

std::string heading_list(const std::vector<std::string>& headings) {
  constexpr size_t most_shown = 30;
  std::vector<std::string> shown;
  size_t more = 0;
  for (const std::string& heading : headings) {
    if (heading.empty()) continue;
    if (shown.size() < most_shown) {
      shown.push_back(in_quotes(heading));
    } else {
      ++more;
    }
  }
  // Translators: The last item of a list that is cut short, as in "A, B and 3 more".
  if (more > 0) shown.push_back(tr("{number} more", {{"number", more}}));
  return list_with_and(shown);
}

}  // namespace

std::string headings_text(const std::vector<std::string>& headings) {
  return tr("its columns are headed {headings}", {{"headings", heading_list(headings)}});
}

std::string missing_columns(const std::vector<std::string>& headings) {
  std::vector<std::string> keys(headings.size());
  std::ranges::transform(headings, keys.begin(), key_of_meaning);
  const auto has = [&](std::string_view key) { return std::ranges::count(keys, key) > 0; };
  if (has("move") || has("moves")) return "";
  const auto players = std::ranges::count_if(headings, [](const std::string& heading) {
    const std::string_view name = heading_name_for(heading);
    return !name.empty() && is_players_tag(name);
  });
  const auto unknown = std::ranges::count_if(headings, [](const std::string& heading) {
    return !heading.empty() && !is_known_column(heading);
  });
  std::vector<std::string> missing;
  // A table's number stands for its players. They are missed only if other columns could hold them.
  if (players < 2 && players + unknown >= 2 && !has("table") && !has("board")) {
    if (!has("player1")) missing.emplace_back("Player1");
    if (!has("player2")) missing.emplace_back("Player2");
  }
  if (!has("result") && !has("winner")) missing.emplace_back("Winner");
  if (missing.empty()) return "";
  const std::string example = missing.front();
  if (missing.back() == "Winner") missing.back() = tr("one of Winner, Result and Moves");
  return with_advice(
      tr("this table cannot be read: its columns are headed {headings}, and it lacks {columns}; "
         "head its columns so, or say what they mean",
         {{"headings", heading_list(headings)}, {"columns", list_with_and(missing)}}),
      FrontAdvice::name_column, {{"heading", "HEADING"}, {"meaning", example}});
}

}  // namespace kavade
