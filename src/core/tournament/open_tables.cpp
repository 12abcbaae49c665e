// The part of Tournament that works out where the event stands: which tables still lack a result,
// whether the sheets fit their pairings, whether the last round has begun, and who should no longer
// be in a knockout.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "record/claims.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "tournament/tournament.hpp"

namespace kavade {

namespace {

/// A table of one round: its game, its round, and a key for the name in each seat.
struct Seating {
  std::string_view game;
  uint64_t round;
  std::vector<std::string> players{};

  Seating in_any_seats() const {
    Seating sorted = *this;
    std::ranges::sort(sorted.players);
    return sorted;
  }

  bool operator<(const Seating& other) const {
    return std::tie(game, round, players) < std::tie(other.game, other.round, other.players);
  }
};

Seating seating_of(const GameInfo& game, const PlayedGame& played, const PlayerIndex& index) {
  Seating seating{game.id, played.round};
  played.for_each_player([&](int /*seat*/, size_t player) {
    seating.players.push_back(name_key(index.name(player)));
  });
  return seating;
}

Seating seating_of(const Tournament::GameNote& note, const PlayerIndex& index) {
  Seating seating{note.game != nullptr ? note.game->id : "", number_in_tag(note.slot.round)};
  for (const std::string& name : note.names) {
    if (!names_nobody(name)) seating.players.push_back(name_key(index.spelling_of(name)));
  }
  return seating;
}

}  // namespace

std::vector<Tournament::GameNote> Tournament::left_out_unless_replaced(bool only_blanks) const {
  std::set<Seating> decided;
  // A drawn knockout game replaces its own blank pairing, but not the blank for its replay.
  std::multiset<Seating> to_replay;
  for (const auto& [game, division] : divisions_) {
    if (left_out_.empty()) break;
    const bool is_knockout = scoring_of(division).system == System::knockout;
    for (const PlayedGame& played : division.crosstable().played_games()) {
      Seating seating = seating_of(*game, played, player_index_);
      if (is_knockout && played.result.is_draw()) {
        to_replay.insert(std::move(seating));
      } else {
        decided.insert(seating.in_any_seats());
      }
    }
  }
  std::vector<GameNote> kept;
  std::set<Seating> handed_in;
  for (const GameNote& note : left_out_) {
    const Seating seating = seating_of(note, player_index_);
    const bool can_be_replaced = note.is_blank || (!only_blanks && !note.has_unread_ruling);
    if (can_be_replaced &&
        (decided.contains(seating.in_any_seats()) || !to_replay.extract(seating).empty()))
      continue;
    kept.push_back(note);
    if (!note.is_blank && !note.is_struck_out && !seating.players.empty())
      handed_in.insert(seating.in_any_seats());
  }
  // A faulty sheet speaks for its table, so the blank pairing has nothing to add.
  std::erase_if(kept, [&](const GameNote& note) {
    return note.is_blank && handed_in.contains(seating_of(note, player_index_).in_any_seats());
  });
  return kept;
}

void Tournament::doubt_changed_seats(const GameInfo* game, const Division& division) {
  std::map<Seating, const GameNote*> pairings;
  for (const GameNote& note : left_out_) {
    if (note.is_blank && note.game == game && number_in_tag(note.slot.round) > 0)
      pairings.emplace(seating_of(note, player_index_), &note);
  }
  if (pairings.empty()) return;
  const std::vector<PlayedGame>& played_games = division.crosstable().played_games();
  const bool is_knockout = scoring_of(division).system == System::knockout;
  std::map<Seating, size_t> sheets;
  for (size_t index = 0; index < played_games.size(); ++index) {
    const Seating seating = seating_of(*game, played_games[index], player_index_);
    pairings.erase(seating);
    // The blank for a knockout's replay is meant to have the seats the other way round.
    if (!is_knockout || !played_games[index].result.is_draw())
      sheets.emplace(seating.in_any_seats(), index);
  }
  for (const auto& [seating, pairing] : pairings) {
    const auto sheet = sheets.find(seating.in_any_seats());
    if (sheet == sheets.end()) continue;
    const PlayedGame& played = played_games[sheet->second];
    std::vector<std::string> names;
    played.for_each_player([&](int /*seat*/, size_t player) {
      names.push_back(in_quotes(player_index_.name(player)));
    });
    doubts_.push_back(
        {division.slots()[sheet->second], Code::other_seats,
         fmt::format("this game counts as {} for {}, but its pairing, {}, has them in other "
                     "seats; check who won, and give both the seats in which they sat",
                     played.result.text(), join(names, " v "), pairing->slot.text()),
         game});
  }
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
  using Outcome = KnockoutRounds::Outcome;
  const std::vector<PlayedGame>& played_games = division.crosstable().played_games();
  const KnockoutRounds knockout(played_games);
  // The files may be only the later rounds of the event.
  uint64_t first_round = UINT64_MAX;
  for (const PlayedGame& played : played_games) first_round = std::min(first_round, played.round);
  std::set<size_t> open_in_round_one;
  for (const GameNote& note : unresolved_) {
    const uint64_t round = number_in_tag(note.slot.round);
    if (note.game != game || round == 0) continue;
    first_round = std::min(first_round, round);
    if (round > 1) continue;
    for (const size_t player : known_players(note)) open_in_round_one.insert(player);
  }
  const auto check = [&](size_t player, uint64_t round, const GameLocation& slot) {
    for (uint64_t earlier = first_round; earlier < round; ++earlier) {
      const Outcome outcome = knockout.tie_of(player, earlier).outcome;
      // A seed's bye has no score sheet, so it is often not typed.
      const bool had_bye =
          earlier == 1 && outcome == Outcome::unplayed && !open_in_round_one.contains(player);
      if (outcome == Outcome::won || had_bye) continue;
      doubts_.push_back(
          {.place = slot,
           .code = Code::knocked_out,
           .message = fmt::format(
               "{} is in round {} of the knockout, but {} round {}; mend that result, or strike "
               "this game out with Ruling \"*\" and pair again",
               in_quotes(player_index_.name(player)), round,
               outcome == Outcome::level  ? "has only drawn in"
               : outcome == Outcome::lost ? "went out in"
                                          : "has no win in",
               earlier),
           .game = game,
           .why_not_paired = "this game has a player who has not come through"});
      return;
    }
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

bool Tournament::awaits_its_round(const GameNote& note) const {
  const uint64_t round = number_in_tag(note.slot.round);
  return note.is_blank && note.game != nullptr &&
         round > divisions_.at(note.game).crosstable().last_round_begun();
}

void Tournament::drop_rounds_not_begun() {
  for (auto& [game, division] : divisions_) {
    const std::optional<System> system = scoring_of(division).system;
    const Crosstable& crosstable = division.crosstable();
    while (system && crosstable.knows_rounds() &&
           crosstable.last_round() > crosstable.last_round_begun()) {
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
