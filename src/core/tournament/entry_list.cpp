#include "tournament/entry_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "notation/publisher.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"
#include "tournament/list_header.hpp"

namespace kavade {

bool Entrant::plays_in(uint64_t round) const {
  return round >= joins && round <= leaves &&
         std::ranges::none_of(absences, [&](const auto& absence) {
           return round >= absence.first && round <= absence.second;
         });
}

std::optional<size_t> EntryList::find_column(std::string_view name) const {
  const auto found = std::ranges::find(columns, name_key(name), name_key);
  return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

std::optional<size_t> EntryList::affiliation_column() const { return find_affiliation(columns); }

Checked<size_t> EntryList::column_for(std::string_view flag, std::string_view name) const {
  if (const auto column = find_column(name)) return *column;
  return Refusal{
      Code::bad_option_value,
      fmt::format("{} cannot take {}: the list's own columns are {}", flag, in_quotes(name),
                  columns.empty() ? "none" : join_list(columns, "and"))};
}

std::vector<size_t> EntryList::seeds() const {
  std::vector<size_t> order(entrants.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t entrant) { return entrants[entrant].rating; });
  return order;
}

}  // namespace kavade
