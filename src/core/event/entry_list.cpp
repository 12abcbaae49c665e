#include "event/entry_list.hpp"

#include <algorithm>
#include <numeric>

#include "event/list_header.hpp"
#include "notation/publisher.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {

bool Entrant::plays_in(uint64_t round) const {
  return round >= joins && round <= leaves &&
         std::ranges::none_of(absences, [&](const auto& absence) {
           return round >= absence.first && round <= absence.second;
         });
}

std::set<uint64_t> Entrant::rounds_absent() const {
  std::set<uint64_t> rounds;
  for (const auto& [first, last] : absences) {
    for (uint64_t round = first; round <= last; ++round) rounds.insert(round);
  }
  return rounds;
}

void EntryList::set_detail(size_t entrant, const std::string& column, std::string_view value) {
  const size_t at = find_column(column).value_or(columns.size());
  if (at == columns.size()) columns.push_back(column);
  entrants[entrant].details.resize(columns.size());
  entrants[entrant].details[at] = value;
}

void EntryList::keep_columns(std::span<const std::string> kept) {
  const std::optional<size_t> affiliation = affiliation_column();
  for (auto column = std::ssize(columns) - 1; column >= 0; --column) {
    if (affiliation == static_cast<size_t>(column) ||
        std::ranges::count(kept, name_key(columns[column]), name_key) > 0)
      continue;
    columns.erase(columns.begin() + column);
    for (Entrant& entrant : entrants) entrant.details.erase(entrant.details.begin() + column);
  }
}

std::optional<size_t> EntryList::find_column(std::string_view name) const {
  const auto found = std::ranges::find(columns, name_key(name), name_key);
  return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

std::optional<size_t> EntryList::affiliation_column() const { return find_affiliation(columns); }

Checked<size_t> EntryList::column_for(std::string_view name) const {
  if (const auto column = find_column(name)) return *column;
  return Refusal{
      Code::bad_option_value,
      tr(columns.empty()
             ? translatable("the entry list has no column {column}, and none of its own")
             : translatable("the entry list has no column {column}; its own columns are {columns}"),
         {{"column", in_quotes(name)}, {"columns", list_with_and(columns)}})};
}

std::vector<size_t> EntryList::seeds() const {
  std::vector<size_t> order(entrants.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t entrant) { return entrants[entrant].rating; });
  return order;
}

}  // namespace kavade
