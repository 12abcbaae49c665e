#include "event/results.hpp"

#include "rules/catalogue.hpp"

namespace kavade {
namespace {

/// A game of a round after `last_counted` is passed over.
DivisionResults add_up(const Event& event, const Division& division, Doubted doubted,
                       uint64_t last_counted) {
  DivisionResults results{&division, division.matches, Scoring::usual_for(division.system)};
  results.crosstable.reserve(event.tables.size());
  std::string first_date;
  std::string last_date;
  for (size_t index = 0; index < event.tables.size(); ++index) {
    const EventTable& table = event.tables[index];
    const Report& kept = event.kept(table);
    const uint32_t round = event.pairing(table).heading->round.number;
    if (event.pairing(table).heading->game != division.game) continue;
    for (const Report* report : {&kept, &event.pairing(table)}) {
      if (report->date == nullptr) continue;
      first_date = first_date.empty() ? *report->date : std::min(first_date, *report->date);
      last_date = std::max(last_date, *report->date);
    }
    if (!event.has_result(table) || (table.is_in_doubt && doubted == Doubted::left_out)) {
      results.open_tables.push_back(index);
    } else if (round <= last_counted) {
      results.has_rounds |= round > 0;
      if (kept.is_ruled) results.ruled_tables.push_back(index);
      if (kept.is_of_match) {
        results.crosstable.add_to_totals(event.played(table));
      } else {
        results.crosstable.add(event.played(table));
      }
    }
  }
  results.dates = first_date == last_date ? first_date
                                          : trc("dates", "{first} to {last}",
                                                {{"first", first_date}, {"last", last_date}});
  Scoring& scoring = results.scoring;
  scoring.tie_breaks = event.settings.tie_breaks.value_or(scoring.tie_breaks);
  scoring.shares_points = event.settings.shares_points.value_or(
      scoring.system && results.crosstable.has_tables_of_two_sizes());
  return results;
}

bool has_open_table(const Event& event, const DivisionResults& results, uint64_t round) {
  return std::ranges::any_of(results.open_tables, [&](size_t table) {
    return event.pairing(event.tables[table]).heading->round.number == round;
  });
}

/// With no blank pairings in the files, only the list shows that a table's sheet is still out.
bool lacks_entrants(const Event& event, const Crosstable& crosstable) {
  std::set<size_t> waiting;
  for (const auto& [player, row] : crosstable.rows()) {
    if (event.is_listed(player) &&
        event.entrants->entrants[player].plays_in(crosstable.last_round()))
      waiting.insert(player);
  }
  for (const PlayedGame& played : crosstable.played_games()) {
    if (played.round == crosstable.last_round())
      played.for_each_player([&](int /*seat*/, size_t player) { waiting.erase(player); });
  }
  return waiting.size() > 1;
}

void follow_knockout(const Event& event, DivisionResults& results) {
  using Outcome = KnockoutRounds::Outcome;
  const Crosstable& crosstable = results.crosstable;
  const KnockoutRounds knockout(crosstable.played_games());
  std::set<std::pair<uint32_t, Seating>> level;
  for (size_t index = event.tables.size(); index-- > 0;) {
    const EventTable& table = event.tables[index];
    const Report& paired = event.pairing(table);
    const uint32_t round = paired.heading->round.number;
    if (paired.heading->game == results.division->game && event.has_result(table) &&
        knockout.tie_of(paired.players[0], round).outcome == Outcome::level &&
        level.emplace(round, in_any_seats(paired.players)).second)
      results.awaiting_replay.insert(results.awaiting_replay.begin(), index);
  }
  std::set<size_t> still_in;
  // Once round 2 is paired, an entrant who had no table in round 1 is not in the knockout.
  const bool is_closed = results.division->has_pairings && crosstable.last_round() > 1;
  for (size_t player = 0; !is_closed && event.uses_list && event.is_listed(player); ++player) {
    if (event.entrants->entrants[player].plays_in(1) && !crosstable.rows().contains(player) &&
        crosstable.played_games().front().round == 1)
      still_in.insert(player);
  }
  for (const auto& [player, row] : crosstable.rows()) {
    const uint64_t reached = knockout.round_reached(player);
    const bool is_away = event.is_listed(player) &&
                         !event.entrants->entrants[player].plays_in(reached) &&
                         reached <= crosstable.last_round();
    if (knockout.tie_of(player, reached).outcome != Outcome::lost && !is_away)
      still_in.insert(player);
  }
  const auto is_for_third = [&](size_t table) {
    const Report& paired = event.pairing(event.tables[table]);
    return knockout.play_for_third(paired.players[0], paired.players[1], crosstable.last_round());
  };
  if (still_in.size() == 1 && std::ranges::all_of(results.open_tables, is_for_third) &&
      knockout.tie_of(*still_in.begin(), crosstable.last_round()).outcome == Outcome::won)
    results.champion = *still_in.begin();
}

}  // namespace

DivisionResults DivisionResults::for_pairing(const Event& event, const Division& division) {
  return add_up(event, division, Doubted::counted, UINT64_MAX);
}

DivisionResults DivisionResults::for_standings(const Event& event, const Division& division,
                                               Doubted doubted) {
  DivisionResults results = add_up(event, division, doubted, UINT64_MAX);
  if (!division.system || !results.crosstable.knows_rounds()) return results;
  const bool is_knockout = division.system == System::knockout;
  const uint64_t begun = results.crosstable.last_round_begun();
  // A knockout's round may be all byes, as when one finalist has gone home.
  if (const uint64_t last = results.crosstable.last_round();
      last > begun && (!is_knockout || has_open_table(event, results, last))) {
    results = add_up(event, division, doubted, is_knockout ? last - 1 : begun);
    results.round_not_begun = is_knockout ? last : begun + 1;
  }
  const uint64_t last = results.crosstable.last_round();
  if (last == 0) return results;
  results.is_partly_played = has_open_table(event, results, last) ||
                             (!is_knockout && lacks_entrants(event, results.crosstable));
  if (is_knockout) follow_knockout(event, results);
  return results;
}

bool DivisionResults::awaits_its_round(const Event& event, const EventTable& table) const {
  return event.is_blank(table) &&
         event.pairing(table).heading->round.number > crosstable.last_round_begun();
}

std::shared_ptr<const State> usual_start(const Event& event, const Division& division) {
  // A typed sheet may have left out its Rules, so a pairing's are preferred.
  std::map<std::tuple<bool, uint32_t, Options, std::string>,
           std::pair<size_t, std::shared_ptr<const State>>>
      starts;
  int seats = 2;
  for (const Report& report : event.reports) {
    if (report.heading->game == division.game && report.is_live() &&
        !report.heading->system.empty())
      seats = std::max(seats, std::min(static_cast<int>(report.heading->full_table), max_seats));
  }
  const Report::Heading* last = nullptr;
  auto counted = starts.end();
  for (const EventTable& table : event.tables) {
    const Report& paired = event.pairing(table);
    const std::shared_ptr<const State>& start = paired.heading->start;
    if (paired.heading->game != division.game || !start) continue;
    if (std::exchange(last, paired.heading) != paired.heading)
      counted = starts
                    .try_emplace({paired.is_pairing(), paired.heading->round.number,
                                  start->options(), start->text()},
                                 0, start)
                    .first;
    ++counted->second.first;
    if (paired.is_pairing() || !division.has_pairings) seats = std::max(seats, start->seats());
  }
  const auto usual = std::ranges::max_element(starts, {}, [](const auto& each) {
    return std::tuple(std::get<0>(each.first), std::get<1>(each.first), each.second.second->seats(),
                      each.second.first);
  });
  std::shared_ptr<const State> start =
      usual == starts.end() ? division.start : usual->second.second;
  if (!start || seats <= start->seats()) return start;
  const std::shared_ptr<const State> larger = start_for_seats(*start, seats);
  return larger ? larger : start;
}

}  // namespace kavade
