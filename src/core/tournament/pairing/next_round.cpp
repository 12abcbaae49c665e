#include "tournament/pairing/next_round.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "rules/catalogue.hpp"
#include "text/unicode.hpp"
#include "tournament/pairing/field.hpp"

namespace kavade {
namespace {

Refusal bad_request(std::string why) { return {Code::bad_option_value, std::move(why)}; }

Checked<StatePtr> start_for(const GameInfo& game, const Division& division,
                            const RoundRequest& request) {
  const State* earlier = division.start().get();
  if (earlier == nullptr || request.rules)
    return make_state(game.id, request.rules.value_or(""), request.setup.value_or(""));
  return request.setup ? earlier->with_position(*request.setup) : earlier->clone();
}

/// One line for each thing that must be put right before pairing, such as a game with no result or
/// a player who is not on the list.
std::vector<std::string> blocking_problems(const Tournament& tournament, const GameInfo& game,
                                           const Division& division) {
  std::vector<std::string> lines;
  for (const Tournament::GameNote& remark : tournament.unresolved_games()) {
    if (remark.game == &game || remark.game == nullptr)
      lines.push_back(remark.slot.text() + ": " + remark.reason +
                      (remark.is_struck_out ? ", and no other game decides its table" : ""));
  }
  const std::vector<PlayedGame>& played_games = division.crosstable().played_games();
  for (size_t index = 0; index < played_games.size(); ++index) {
    played_games[index].for_each_player([&](int /*seat*/, size_t player) {
      if (!tournament.is_listed(player))
        lines.push_back(division.slots()[index].text() + ": " + tournament.unlisted_text(player));
    });
  }
  for (const Doubt& doubt : tournament.doubts()) {
    if (!doubt.why_not_paired.empty() && doubt.game == &game)
      lines.push_back(
          fmt::format("{}: {}", place_text(doubt.place.file, doubt.place.tab, doubt.place.location),
                      doubt.why_not_paired));
  }
  if (!division.crosstable().knows_rounds())
    lines.emplace_back("these games are not the rounds of an event");
  return lines;
}

Pairing pair_by(System system, const Field& field, int seats, uint64_t seed) {
  if (system == System::round_robin) return pair_round_robin(field);
  if (system == System::knockout) return pair_knockout(field);
  const uint64_t round = field.crosstable().last_round() + 1;
  if (field.present_in(round).size() < 2)
    return Pairing::over(fmt::format("fewer than two entrants would play in round {}", round));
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
    remarks.push_back(fmt::format(
        "warning: the files have no game of round {}, so its points and meetings are not known",
        missing));
  }
  for (const size_t entrant : field.present_in(last)) {
    if (field[entrant].last_round == last) continue;
    remarks.push_back(
        fmt::format("warning: {} has no game in round {}, and is not listed as absent",
                    in_quotes(field.name(entrant)), last));
  }
}

Record blank_record_for(const Pairing::Table& table, const Field& field,
                        const std::shared_ptr<const State>& start) {
  const auto seats = static_cast<int>(table.players.size());
  Record game{seats == 1 || seats == start->seats() ? start : start_for_seats(*start, seats)};
  for (int seat = 0; seat < seats; ++seat)
    game.set_tag(name_of(player_tag(seat)), field.name(table.players[seat]));
  if (seats == 1) {
    game.result = Result::from_places(2, Places::won_by(0));
    game.termination = name_of(Termination::bye);
  }
  return game;
}

}  // namespace

Checked<NextRound> pair_next_round(const Tournament& tournament, const RoundRequest& request) {
  const auto& list = tournament.settings().entries;
  if (!list) return bad_request("pairing needs an entry list");
  auto apart = request.apart ? list->column_for("--apart", *request.apart) : size_t{0};
  if (!apart) return apart.refusal();
  auto divisions = tournament.divisions();
  const auto is_live = [](const auto& one) { return one.second->is_live(); };
  if (std::ranges::any_of(divisions, is_live)) std::erase_if(divisions, std::not_fn(is_live));
  if (request.game == nullptr && divisions.size() != 1) {
    return Refusal{Code::missing_game,
                   divisions.empty()
                       ? "--game is required for the first round"
                       : "the files hold several kinds of game; name one with --game"};
  }
  const GameInfo& game = request.game != nullptr ? *request.game : *divisions[0].first;
  const auto found =
      std::ranges::find_if(divisions, [&](const auto& one) { return one.first == &game; });
  if (found == divisions.end() && !divisions.empty())
    return bad_request(fmt::format("the rounds so far have no game of {}", game.name));
  const Division none{};
  const Division& division = divisions.empty() ? none : *found->second;

  auto made = start_for(game, division, request);
  if (!made) return made.refusal();
  const std::shared_ptr<const State> start = std::move(*made);
  const System system = tournament.scoring_of(division).system.value_or(System::swiss);
  if (system != System::swiss && start->seats() > 2)
    return bad_request(fmt::format("a {} is for two seats; with more, use swiss", name_of(system)));
  if (auto lines = blocking_problems(tournament, game, division); !lines.empty()) {
    lines.emplace_back("no round is paired until these are mended");
    return NextRound{{}, std::move(lines), true};
  }

  const Field field(*list, division.crosstable(), start->seats(),
                    request.apart ? std::optional(*apart) : std::nullopt);
  Pairing pairing = pair_by(system, field, start->seats(), request.seed);
  NextRound next{{}, std::move(pairing.remarks), pairing.is_blocked};
  if (pairing.tables.empty() && !pairing.is_blocked)
    next.remarks.back().insert(0, "no round is left to play: ");
  if (system != System::knockout) warn_of_missing_games(field, next.remarks);

  std::string event = request.event;
  if (event.empty())
    event = division.events().empty() ? std::string(game.name) + " tournament"
                                      : division.events().back();
  // Byes come last, where the system has not numbered the tables.
  std::ranges::stable_sort(pairing.tables, {}, [](const Pairing::Table& table) {
    return table.number == 0 && table.players.size() == 1;
  });
  const bool has_full_table = std::ranges::any_of(pairing.tables, [&](const Pairing::Table& table) {
    return std::ssize(table.players) == start->seats();
  });
  for (const Pairing::Table& table : pairing.tables) {
    Record& record = next.games.emplace_back(blank_record_for(table, field, start));
    record.set_tag("Event", event);
    record.set_tag("Round", std::to_string(pairing.round));
    record.set_tag("Table", std::to_string(table.number > 0 ? table.number : next.games.size()));
    record.set_tag("System", std::string(name_of(system)));
    // Nothing else would tell the next round how large a table should be.
    if (!has_full_table && start->seats() > 2)
      record.set_tag("Seats", std::to_string(start->seats()));
  }
  return next;
}

}  // namespace kavade
