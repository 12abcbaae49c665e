#include "event/season/lists.hpp"

#include <cmath>

#include "text/names.hpp"

namespace kavade {

std::shared_ptr<const EntryList> joined_lists(std::span<const Event> events) {
  EntryList all;
  std::map<std::string, size_t> numbers;
  for (const DatedEvent& dated : in_order_of_dates(events)) {
    if (!dated.event->entrants) continue;
    const EntryList& list = *dated.event->entrants;
    for (const Entrant& entrant : list.entrants) {
      std::vector<std::string> spellings = entrant.aliases;
      spellings.insert(spellings.begin(), entrant.name);
      const auto known = std::ranges::find_if(spellings, [&](const std::string& spelling) {
        return numbers.contains(name_key(spelling));
      });
      const size_t number =
          known == spellings.end() ? all.entrants.size() : numbers[name_key(*known)];
      const bool is_new = number == all.entrants.size();
      if (is_new) all.entrants.push_back({entrant.name});
      Entrant& joined = all.entrants[number];
      // Of events on one day, the first by name may have had its ratings from the others.
      if (is_new ||
          (!dated.date.empty() && RatedAfter::read(joined.rated_after).date == dated.date)) {
        std::tie(joined.rating, joined.deviation, joined.volatility, joined.rated_after) =
            std::tie(entrant.rating, entrant.deviation, entrant.volatility, entrant.rated_after);
      }
      for (const std::string& spelling : spellings) {
        if (numbers.emplace(name_key(spelling), number).second && spelling != joined.name)
          joined.aliases.push_back(spelling);
      }
      for (size_t column = 0; column < list.columns.size(); ++column) {
        if (!entrant.details[column].empty())
          all.set_detail(number, list.columns[column], entrant.details[column]);
      }
    }
  }
  for (Entrant& entrant : all.entrants) entrant.details.resize(all.columns.size());
  return std::make_shared<const EntryList>(std::move(all));
}

EntryList next_entry_list(const Season& season, const SeasonTable& table) {
  const auto rounded = [](double figure, double unit) { return std::round(figure * unit) / unit; };
  const SeasonEvent& last = table.events.back();
  EntryList list{season.entrants ? season.entrants->columns : std::vector<std::string>(), {}};
  for (const auto* players : {&table.players, &table.absentees}) {
    for (const SeasonPlayer& each : *players) {
      const Entrant none{.name = "", .details = std::vector<std::string>(list.columns.size())};
      const Entrant& old =
          season.is_listed(each.player) ? season.entrants->entrants[each.player] : none;
      list.entrants.push_back({.name = season.players.name(each.player),
                               .aliases = old.aliases,
                               .details = old.details});
      if (each.appearances.empty() && !old.rating) continue;
      Entrant& entrant = list.entrants.back();
      // A list cannot hold a rating below 1.
      entrant.rating = std::max(rounded(each.rating.rating, 100), 1.0);
      entrant.deviation = rounded(each.rating.deviation, 100);
      entrant.volatility = std::min(rounded(each.rating.volatility, 1e6), 1.0);
      entrant.rated_after = RatedAfter{last.event->name, table.game, last.date}.text();
    }
  }
  return list;
}

}  // namespace kavade
