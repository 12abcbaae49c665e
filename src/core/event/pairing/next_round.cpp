#include "event/pairing/next_round.hpp"

#include <algorithm>
#include <functional>

#include "event/doubts.hpp"
#include "event/results.hpp"
#include "event/season/season.hpp"
#include "rules/catalogue.hpp"
#include "text/front_advice.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

Refusal bad_request(std::string why) { return {Code::bad_option_value, std::move(why)}; }

Checked<StatePtr> start_for(const GameInfo& game, const State* earlier,
                            const RoundRequest& request) {
  if (earlier == nullptr || request.rules)
    return make_state(game.id, request.rules.value_or(""), request.setup.value_or(""));
  return request.setup ? earlier->with_position(*request.setup) : earlier->clone();
}

/// One line for each thing that would surely make the round wrong.
std::vector<std::string> blocking_problems(const Event& event, const DivisionResults& results) {
  const GameInfo* game = results.division->game;
  std::vector<std::string> lines;
  for (const size_t table : results.open_tables) {
    const Report& kept = event.kept(event.tables[table]);
    const std::string why = why_not_counted(event, event.tables[table]);
    lines.push_back(kept.description() + ": " +
                    (kept.is_live()
                         ? why
                         : tr("{reason}, and no other game decides its table", {{"reason", why}})));
  }
  for (const Stray& stray : event.strays) {
    const Report& report = event.reports[stray.report];
    if (stray.cause == Stray::Cause::unclear && report.is_faulty &&
        (report.heading->game == game || report.heading->game == nullptr))
      lines.push_back(report.description() + ": " + report.details().why);
  }
  for (const auto& [player, row] : results.crosstable.rows()) {
    if (!event.is_listed(player)) lines.push_back(unlisted_text(event, player));
  }
  for (const Doubt& doubt : event.doubts) {
    const Report& report = event.reports[doubt.report];
    if (doubt.kind == Doubt::Kind::knocked_out && report.heading->game == game)
      lines.push_back(report.description() + ": " +
                      tr("this game has a player who has not come through"));
  }
  if (!results.crosstable.knows_rounds())
    lines.push_back(tr("these games are not the rounds of an event"));
  return lines;
}

Pairing pair_by(System system, const Field& field, int seats, const RoundRequest& request) {
  const uint64_t seed = request.seed;
  if (system == System::round_robin) return pair_round_robin(field);
  if (system == System::knockout) return pair_knockout(field, request.third_place);
  const uint64_t round = field.crosstable().last_round() + 1;
  if (field.present_in(round).size() < 2)
    return Pairing::over(
        tr("fewer than two entrants would play in round {round}", {{"round", round}}));
  return seats == 2 ? pair_swiss(field, round, seed) : pair_swiss_tables(field, round, seats, seed);
}

/// Warns of a missing round, and of entrants with no game in the last one. That is the only sign of
/// a score sheet that was never handed in.
void warn_of_missing_games(const Field& field, std::vector<std::string>& remarks) {
  const uint64_t last = field.crosstable().last_round();
  std::set<uint64_t> rounds;
  for (const PlayedGame& played : field.crosstable().played_games()) rounds.insert(played.round);
  if (rounds.size() < last) {
    uint64_t missing = 1;
    while (rounds.contains(missing)) ++missing;
    remarks.push_back(warning_text(
        tr("the files have no game of round {round}, so its points and meetings are not known",
           {{"round", missing}})));
  }
  for (const size_t entrant : field.present_in(last)) {
    if (field[entrant].last_round == last) continue;
    remarks.push_back(
        warning_text(tr("{name} has no game in round {round}, and is not listed as absent",
                        {{"name", in_quotes(field.name(entrant))}, {"round", last}})));
  }
}

}  // namespace

Record blank_game(const Event& event, System system, uint64_t round, const Pairing::Table& table,
                  const std::shared_ptr<const State>& start) {
  const auto seats = static_cast<int>(table.players.size());
  Record game{seats == 1 || seats == start->seats() ? start : start_for_seats(*start, seats)};
  for (int seat = 0; seat < seats; ++seat)
    game.set_tag(player_tag(seat), event.players.name(table.players[seat]));
  if (seats == 1) {
    game.result = table.sits_out ? Result{2} : Result::from_places(2, Places::won_by(0));
    game.termination = name_of(Termination::bye);
  }
  game.set_tag(TagId::event,
               event.name.empty() ? std::string(start->game().name) + " tournament" : event.name);
  game.set_tag(TagId::round, std::to_string(round));
  game.set_tag("Table", std::to_string(table.number));
  game.set_tag("System", std::string(name_of(system)));
  // Its seats tell the first replay from the drawn game, but not the second.
  if (table.replay > 1) game.set_tag("Replay", std::to_string(table.replay));
  return game;
}

/// A season has a sheet for each game, and they look alike.
void warn_of_other_ratings(const EntryList& list, const GameInfo& game,
                           std::vector<std::string>& remarks) {
  for (const Entrant& entrant : list.entrants) {
    const GameInfo* rated = RatedAfter::read(entrant.rated_after).game;
    if (rated == nullptr || rated == &game) continue;
    remarks.push_back(tr("this round is seeded by ratings in {game}, which the entry list has",
                         {{"game", rated->shown_name()}}));
    return;
  }
}

Checked<const Division*> division_to_pair(const Event& event, const GameInfo* game) {
  if (game == nullptr && event.divisions.size() != 1) {
    return Refusal{Code::missing_game, event.divisions.empty()
                                           ? tr("--game is required for the first round")
                                           : with_advice(tr("the files hold several kinds of game"),
                                                         FrontAdvice::choose_game)};
  }
  const Division* division = game != nullptr ? event.division_of(game) : event.divisions.data();
  if (division != nullptr || event.divisions.empty()) return division;
  return bad_request(
      tr("the rounds so far have no game of {game}; to pair its first round, give none of them",
         {{"game", game->shown_name()}}));
}

Checked<NextRound> pair_next_round(const Event& event, const RoundRequest& request) {
  if (!event.entrants) return bad_request(tr("pairing needs an entry list"));
  const std::optional<std::string>& column = event.settings.apart;
  auto apart = column ? event.entrants->column_for(*column) : size_t{0};
  if (!apart) return apart.refusal();
  const auto found = division_to_pair(event, request.game);
  if (!found) return found.refusal();
  const Division first{request.game, event.settings.system};
  const Division& division = *found != nullptr ? **found : first;
  auto made = start_for(*division.game, usual_start(event, division).get(), request);
  if (!made) return made.refusal();
  const std::shared_ptr<const State> start = std::move(*made);
  const System system = division.system.value_or(System::swiss);
  if (system != System::swiss && start->seats() > 2)
    return bad_request(
        tr("a {system} is for two seats; with more, use swiss", {{"system", name_of(system)}}));
  if (system != System::knockout && request.third_place)
    return bad_request(tr("only a knockout has a game for third place"));
  const DivisionResults results = DivisionResults::for_pairing(event, division);
  if (auto lines = blocking_problems(event, results); !lines.empty()) {
    lines.push_back(tr("no round is paired until these are mended"));
    return NextRound{{}, std::move(lines), true};
  }

  const Field field(*event.entrants, results.crosstable, start->seats(),
                    column ? std::optional(*apart) : std::nullopt);
  Pairing pairing = pair_by(system, field, start->seats(), request);
  NextRound next{{}, std::move(pairing.remarks), pairing.is_blocked};
  if (pairing.tables.empty() && !pairing.is_blocked)
    next.remarks.back() =
        tr("no round is left to play: {reason}", {{"reason", next.remarks.back()}});
  if (system != System::knockout) warn_of_missing_games(field, next.remarks);
  if (pairing.round == 1) warn_of_other_ratings(*event.entrants, *division.game, next.remarks);

  // Byes come last, where the system has not numbered the tables.
  std::ranges::stable_sort(pairing.tables, {}, [](const Pairing::Table& table) {
    return table.number == 0 && table.players.size() == 1;
  });
  const bool has_full_table = std::ranges::any_of(pairing.tables, [&](const Pairing::Table& table) {
    return std::ssize(table.players) == start->seats();
  });
  for (Pairing::Table& table : pairing.tables) {
    if (table.number == 0) table.number = next.tables.size() + 1;
    next.tables.push_back(
        {blank_game(event, system, pairing.round, table, start), table.replay > 0});
    if (!request.date.empty()) next.tables.back().record.set_tag(TagId::date, request.date);
    // Nothing else would tell the next round how large a table should be.
    if (!has_full_table && start->seats() > 2)
      next.tables.back().record.set_tag("Seats", std::to_string(start->seats()));
  }
  return next;
}

}  // namespace kavade
