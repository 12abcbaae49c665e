#include "event/list_header.hpp"

#include <algorithm>

#include "text/names.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

using Words = std::vector<std::string>;

Words words_of(const TableCell& cell) {
  std::string key = folded_form(cell.value());
  std::ranges::replace_if(
      key, [](char c) { return c > 0 && !is_letter(c) && !is_digit(c); }, ' ');
  const auto words = split_words(key);
  return {words.begin(), words.end()};
}

bool is_among(std::string_view word, std::string_view list) {
  return std::ranges::count(split_words(list), word) > 0;
}

bool has_any(const Words& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
}

bool has_only(const Words& words, std::string_view list) {
  return !words.empty() &&
         std::ranges::all_of(words, [&](const std::string& word) { return is_among(word, list); });
}

constexpr std::string_view entrant_words =
    "player players student students participant participants entrant entrants";

/// Whether the words say no more than whose name this is, and which part of it.
bool is_usual_heading(const Words& words) {
  return has_only(words, std::string(entrant_words) +
                             " name names full team child your of the s first given middle last "
                             "family surname forename firstname lastname");
}

ListColumn column_headed(const TableCell& cell) {
  static const auto known_keys = [] {
    std::array<std::string, list_column_names.size()> keys;
    std::ranges::transform(list_column_names, keys.begin(), name_key);
    return keys;
  }();
  const std::string key = name_key(cell.value());
  for (size_t known = 0; known < known_keys.size(); ++known) {
    if (known_keys[known] == key) return static_cast<ListColumn>(known);
  }
  const Words words = words_of(cell);
  if (!is_usual_heading(words)) return ListColumn::detail;
  const bool is_first = has_any(words, "first given forename firstname");
  const bool is_last = has_any(words, "last family surname lastname");
  if (is_first != is_last) return is_first ? ListColumn::first_name : ListColumn::last_name;
  return has_any(words, "middle") ? ListColumn::middle_name : ListColumn::detail;
}

}  // namespace

std::optional<ListHeader> ListHeader::of(const TableRow& row) {
  std::vector<ListColumn> columns;
  std::vector<size_t> with_word;
  bool names_entrants_too = false;
  for (const TableCell& cell : row.cells) {
    const Words words = words_of(cell);
    if (has_any(words, "name names")) with_word.push_back(columns.size());
    names_entrants_too |= has_only(words, entrant_words);
    columns.push_back(column_headed(cell));
  }
  const auto count = [&](ListColumn column) { return std::ranges::count(columns, column); };
  const bool has_name = count(ListColumn::name) > 0;
  if (!has_name && count(ListColumn::first_name) == 1 && count(ListColumn::last_name) == 1)
    return ListHeader{Sign::usual_heading, columns};
  std::ranges::replace_if(
      columns, [](ListColumn column) { return column > ListColumn::detail; }, ListColumn::detail);
  if (has_name) return ListHeader{Sign::name, columns};
  if (with_word.size() != 1) return std::nullopt;
  const bool is_usual = is_usual_heading(words_of(row.cells[with_word[0]]));
  // Of "Player" and "School name", the second is surely not the entrant.
  if (names_entrants_too && !is_usual) return std::nullopt;
  columns[with_word[0]] = ListColumn::name;
  return ListHeader{is_usual ? Sign::usual_heading : Sign::word, columns};
}

bool is_list_heading(const TableCell& cell) {
  const Words words = words_of(cell);
  return column_headed(cell) != ListColumn::detail || has_only(words, entrant_words) ||
         has_only(words, "club");
}

NameHeading name_heading_of(const TableCell& cell) {
  const ListColumn column = column_headed(cell);
  if (column == ListColumn::first_name || column == ListColumn::last_name) return NameHeading::part;
  if (column != ListColumn::name && column != ListColumn::detail) return NameHeading::none;
  const Words words = words_of(cell);
  // "Other" is the heading of a column that has been ruled out.
  if (has_any(words,
              "other parent parents guardian father mother teacher coach school class house id "
              "number opponent email time"))
    return NameHeading::none;
  const bool has_name = has_any(words, "name names");
  if (has_name && has_any(words, "team")) return NameHeading::team;
  const std::string whose =
      std::string(entrant_words) + " child children pupil competitor contestant candidate";
  const bool is_whole =
      has_name ? is_usual_heading(words) || has_any(words, whose + " your full playing")
               : has_only(words, whose) ||
                     (has_any(words, "who") && has_any(words, "playing play plays entering"));
  return is_whole ? NameHeading::whole : NameHeading::unknown;
}

std::vector<std::string> name_headings_in(const TableRow& row) {
  std::vector<std::string> headings;
  for (const TableCell& cell : row.cells) {
    if (has_any(words_of(cell), "name names")) headings.push_back(in_quotes(cell.value()));
  }
  return headings;
}

}  // namespace kavade
