// The part of Tournament that works out where the event stands: which tables still lack a result,
// whether the last round has begun, and who should no longer be in a knockout.

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "record/claims.hpp"
#include "text/unicode.hpp"
#include "tournament/tournament.hpp"

namespace kavade {

std::vector<Tournament::GameNote> Tournament::left_out_unless_replaced(bool only_blanks) const {
  using Players = std::vector<std::optional<size_t>>;
  using Meeting = std::tuple<std::string_view, uint64_t, Players>;
  const auto in_any_seats = [](Meeting meeting) {
    std::ranges::sort(std::get<Players>(meeting));
    return meeting;
  };
  std::set<Meeting> decided;
  // A drawn knockout game replaces its own blank pairing, but not the blank for its replay.
  std::multiset<Meeting> to_replay;
  for (const auto& [game, division] : divisions_) {
    if (left_out_.empty()) break;
    const bool is_knockout = scoring_of(division).system == System::knockout;
    for (const PlayedGame& played : division.crosstable().played_games()) {
      Meeting meeting{game->id, played.round, {}};
      played.for_each_player(
          [&](int /*seat*/, size_t player) { std::get<Players>(meeting).emplace_back(player); });
      if (is_knockout && played.result.is_draw()) {
        to_replay.insert(std::move(meeting));
      } else {
        decided.insert(in_any_seats(std::move(meeting)));
      }
    }
  }
  std::vector<GameNote> kept;
  for (const GameNote& remark : left_out_) {
    Meeting meeting{
        remark.game != nullptr ? remark.game->id : "", number_in_tag(remark.slot.round), {}};
    for (const std::string& name : remark.names) {
      if (!names_nobody(name)) std::get<Players>(meeting).push_back(player_index_.find(name));
    }
    if ((only_blanks && !remark.is_blank) ||
        (!decided.contains(in_any_seats(meeting)) && to_replay.extract(meeting).empty()))
      kept.push_back(remark);
  }
  return kept;
}

std::vector<size_t> Tournament::known_players(const GameNote& note) const {
  std::vector<size_t> players;
  for (const std::string& name : note.names) {
    if (const auto player = player_index_.find(name)) players.push_back(*player);
  }
  return players;
}

/// A struck-out sheet often has a wrong name or round, and then stands for no table at all.
bool Tournament::leaves_table_undecided(const GameNote& struck) const {
  const uint64_t round = number_in_tag(struck.slot.round);
  if (struck.game == nullptr || round == 0) return false;
  const Division& division = divisions_.at(struck.game);
  const Crosstable& crosstable = division.crosstable();
  const auto is_live = [](const auto& entry) { return entry.second.is_live(); };
  if (round > crosstable.last_round() + 1 ||
      (!division.is_live() && std::ranges::any_of(divisions_, is_live)))
    return false;

  std::vector<size_t> waiting = known_players(struck);
  const auto has_these_players = [&](const PlayedGame& played) {
    return std::ranges::all_of(waiting, [&](size_t player) {
      return std::ranges::count(played.players, std::optional(player)) > 0;
    });
  };
  // It is then a copy of an earlier table's sheet, with a slip in its Round.
  if (round > crosstable.last_round() && waiting.size() > 1 &&
      std::ranges::any_of(crosstable.played_games(), has_these_players))
    return false;
  if (scoring_of(division).system == System::knockout && round > 1) {
    const KnockoutRounds knockout(crosstable.played_games());
    const auto is_through = [&](size_t player) {
      return knockout.tie_of(player, round - 1).outcome == KnockoutRounds::Outcome::won;
    };
    if (!std::ranges::all_of(waiting, is_through)) return false;
  }
  for (const PlayedGame& played : crosstable.played_games()) {
    if (played.round != round) continue;
    if (played.table > 0 && played.table == number_in_tag(struck.slot.table)) return false;
    played.for_each_player([&](int /*seat*/, size_t player) { std::erase(waiting, player); });
  }
  return std::ranges::any_of(waiting, [&](size_t player) {
    return !is_listed(player) || settings_.entries->entrants[player].plays_in(round);
  });
}

void Tournament::doubt_players_knocked_out(const GameInfo* game, const Division& division) {
  const std::vector<PlayedGame>& played_games = division.crosstable().played_games();
  const KnockoutRounds knockout(played_games);
  const auto check = [&](size_t player, uint64_t round, const GameLocation& slot) {
    const auto earlier = knockout.round_not_won_before(player, round);
    if (!earlier) return;
    const bool is_level =
        knockout.tie_of(player, *earlier).outcome == KnockoutRounds::Outcome::level;
    doubts_.push_back(
        {slot, Code::knocked_out,
         fmt::format("{} is in round {} of the knockout, but {} round {}; mend that result, or "
                     "strike this game out with Ruling \"*\" and pair again",
                     in_quotes(player_index_.name(player)), round,
                     is_level ? "has only drawn in" : "went out in", *earlier),
         game});
  };
  for (size_t index = 0; index < played_games.size(); ++index)
    played_games[index].for_each_player([&](int /*seat*/, size_t player) {
      check(player, played_games[index].round, division.slots()[index]);
    });
  for (const GameNote& note : unresolved_) {
    if (note.game != game || note.is_struck_out) continue;
    for (const size_t player : known_players(note))
      check(player, number_in_tag(note.slot.round), note.slot);
  }
}

bool Tournament::has_open_table(const GameInfo* game, uint64_t round) const {
  return std::ranges::any_of(unresolved_, [&](const GameNote& note) {
    return note.game == game && number_in_tag(note.slot.round) == round;
  });
}

void Tournament::drop_rounds_not_begun() {
  for (auto& [game, division] : divisions_) {
    const std::optional<System> system = scoring_of(division).system;
    const Crosstable& crosstable = division.crosstable();
    const auto is_game_of_last_round = [&](const PlayedGame& played) {
      return played.round == crosstable.last_round() && played.kind != PlayedGame::Kind::bye;
    };
    while (system && crosstable.knows_rounds() && crosstable.games() > 0 &&
           std::ranges::none_of(crosstable.played_games(), is_game_of_last_round)) {
      // A knockout's round may be all byes, as when one finalist has gone home.
      if (system == System::knockout && !has_open_table(game, crosstable.last_round())) break;
      rounds_not_begun_[game] = crosstable.last_round();
      division.drop_last_round();
    }
  }
}

Tournament::Progress Tournament::progress_of(const GameInfo* game) const {
  const Division& division = divisions_.at(game);
  const Crosstable& crosstable = division.crosstable();
  const std::optional<System> system = scoring_of(division).system;
  if (!system || !crosstable.knows_rounds()) return {};
  const uint64_t last = crosstable.last_round();
  Progress progress{rounds_not_begun_.contains(game) ? rounds_not_begun_.at(game) : 0,
                    last > 0 && has_open_table(game, last)};
  if (!settings_.entries || system == System::knockout || last == 0) return progress;

  // With no blank pairings in the files, only the list shows that a table's sheet is still out.
  std::set<size_t> waiting;
  for (size_t entrant = 0; is_listed(entrant); ++entrant) {
    if (settings_.entries->entrants[entrant].plays_in(last) && crosstable.rows().contains(entrant))
      waiting.insert(entrant);
  }
  for (const PlayedGame& played : crosstable.played_games()) {
    if (played.round == last)
      played.for_each_player([&](int /*seat*/, size_t player) { waiting.erase(player); });
  }
  progress.is_partly_played |= waiting.size() > 1;
  return progress;
}

}  // namespace kavade
