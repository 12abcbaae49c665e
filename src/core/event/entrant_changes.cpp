// The changes to an event's entry list.

#include "event/changes.hpp"
#include "event/files.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The list is written and read back, so that no change can spoil it.
Checked<Event> with_list(Event event, EntryList list) {
  const size_t count = list.entrants.size();
  auto again = read_list(list_text(std::make_shared<const EntryList>(std::move(list))));
  if (!again) return again.refusal();
  if (count > 0 && (*again)->entrants.size() != count)
    return Refusal{Code::bad_row,
                   tr("an entrant's name is empty, or would be read as the heading of a column")};
  event.entrants = *again;
  return ready_to_store(std::move(event));
}

template <class Change>
Checked<Event> with_entrant(Event event, const std::string& name, Change change) {
  const size_t player = event.players.find(name).value_or(SIZE_MAX);
  if (!event.is_listed(player))
    return Refusal{Code::bad_field,
                   tr("{name} is no longer on the list", {{"name", in_quotes(name)}})};
  EntryList list = *event.entrants;
  if (const MaybeRefusal refusal = change(event, list, player)) return *refusal;
  return with_list(std::move(event), std::move(list));
}

/// An empty value adds no column.
void set_cell(EntryList& list, size_t entrant, const Tag& cell, bool overwrites) {
  const std::optional<size_t> column = list.find_column(cell.name);
  list.entrants[entrant].details.resize(list.columns.size());
  if (column ? overwrites || list.entrants[entrant].details[*column].empty()
             : !trim(cell.value).empty())
    list.set_detail(entrant, cell.name, trim(cell.value));
}

MaybeRefusal rename(Event& event, EntryList& list, size_t player, const std::string& name) {
  const std::string key = name_key(name);
  Entrant& entrant = list.entrants[player];
  if (key != name_key(entrant.name)) {
    if (std::ranges::any_of(list.entrants,
                            [&](const Entrant& each) { return name_key(each.name) == key; }))
      return Refusal{Code::bad_row,
                     tr("{name} is on the list already", {{"name", in_quotes(name)}})};
    for (Entrant& each : list.entrants)
      std::erase_if(each.aliases, [&](const std::string& alias) { return name_key(alias) == key; });
    if (entrant.name.find('/') == std::string::npos) entrant.aliases.push_back(entrant.name);
  }
  entrant.name = name;
  for (Report& report : event.reports) {
    const auto seat =
        static_cast<int>(std::ranges::find(report.players, player) - report.players.begin());
    if (seat < max_seats)
      report = event.reader->with_tags(report, {{std::string(name_of(player_tag(seat))), name}});
  }
  return std::nullopt;
}

}  // namespace

uint64_t first_round_not_begun(const Event& event) {
  const uint32_t last = event.last_round();
  const bool is_begun =
      last == 0 || std::ranges::any_of(event.tables, [&](const EventTable& table) {
        return event.pairing(table).heading->round.number == last && !can_swap_at(event, table);
      });
  return is_begun ? last + 1 : last;
}

Checked<Event> add_entrants(Event event, const EntryList& more, std::vector<std::string>& known) {
  EntryList list = event.entrants ? *event.entrants : EntryList();
  const uint64_t joins = first_round_not_begun(event);
  for (const Entrant& entrant : more.entrants) {
    size_t player = event.players.find(entrant.name).value_or(SIZE_MAX);
    if (event.is_listed(player)) {
      known.push_back(event.players.name(player));
    } else if (event.last_round() > 0 &&
               event.settings.system.value_or(System::swiss) != System::swiss) {
      return Refusal{
          Code::bad_row,
          tr("only a Swiss event can take a latecomer; if round 1 has not begun, take back "
             "its pairing first")};
    } else {
      // Someone who has played already under this name was only missing from the list.
      const bool has_played = std::ranges::any_of(event.tables, [&](const EventTable& table) {
        return event.pairing(table).has_player(player);
      });
      player = list.entrants.size();
      Entrant& added = list.entrants.emplace_back(entrant);
      added.details.clear();
      if (!has_played) added.joins = std::max(added.joins, std::min(joins, added.leaves));
    }
    // The newcomer may be another person of the same name, so nothing is overwritten.
    for (size_t column = 0; column < more.columns.size(); ++column)
      set_cell(list, player, {more.columns[column], entrant.details[column]}, false);
  }
  return with_list(std::move(event), std::move(list));
}

Checked<Event> edit_entrant(Event event, const std::string& name,
                            const std::optional<std::string>& new_name,
                            const std::vector<Tag>& cells) {
  return with_entrant(std::move(event), name, [&](Event& changed, EntryList& list, size_t player) {
    for (const Tag& cell : cells) set_cell(list, player, cell, true);
    return new_name ? rename(changed, list, player, std::string(trim(*new_name))) : std::nullopt;
  });
}

Checked<Event> set_absence(Event event, const std::string& name, uint64_t round, bool is_absent) {
  return with_entrant(std::move(event), name,
                      [&](Event& /*event*/, EntryList& list, size_t player) {
                        Entrant& entrant = list.entrants[player];
                        std::set<uint64_t> rounds = entrant.rounds_absent();
                        rounds.erase(round);
                        if (is_absent) rounds.insert(round);
                        if (!is_absent && entrant.joins == round + 1) entrant.joins = round;
                        entrant.absences.clear();
                        for (const uint64_t each : rounds)
                          entrant.absences.emplace_back(each, each);
                        return MaybeRefusal();
                      });
}

Checked<Event> set_withdrawn(Event event, const std::string& name, bool is_withdrawn) {
  return with_entrant(std::move(event), name,
                      [&](const Event& changed, EntryList& list, size_t player) {
                        Entrant& entrant = list.entrants[player];
                        const uint64_t last = first_round_not_begun(changed) - 1;
                        entrant.leaves = is_withdrawn ? std::max(last, entrant.joins) : UINT64_MAX;
                        // A list cannot say that someone leaves before they join.
                        if (is_withdrawn && last < entrant.joins)
                          entrant.absences.emplace_back(entrant.joins, entrant.joins);
                        return MaybeRefusal();
                      });
}

Checked<Event> remove_entrant(Event event, const std::string& name) {
  return with_entrant(
      std::move(event), name,
      [&](const Event& changed, EntryList& list, size_t player) -> MaybeRefusal {
        for (const EventTable& table : changed.tables) {
          if (changed.pairing(table).has_player(player))
            return Refusal{Code::bad_field,
                           tr("{name} has been paired, and so can only be withdrawn",
                              {{"name", in_quotes(name)}})};
        }
        list.entrants.erase(list.entrants.begin() + static_cast<std::ptrdiff_t>(player));
        return std::nullopt;
      });
}

}  // namespace kavade
