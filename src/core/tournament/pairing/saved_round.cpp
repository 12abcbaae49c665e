#include "tournament/pairing/saved_round.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace kavade {

bool SavedRound::wants(const ParsedGame& parsed) {
  const Record& record = parsed.reading.record;
  if (!parsed.is_game() || !record.start || (game_ != nullptr && parsed.reading.game != game_))
    return false;
  const uint64_t round = number_in_tag(record.tag("Round"));
  last_round_ = std::max(last_round_, round);
  return round == round_;
}

void SavedRound::add(const ParsedGame& parsed, std::string text) {
  games_.push_back({parsed.reading.record.copy(), std::move(text),
                    adjudicate(parsed.reading, IllegalAction::leaves_unfinished).is_struck_out});
}

Checked<std::vector<SavedRound::Game>> SavedRound::take_games(const Tournament& tournament) {
  std::erase_if(games_, [](const Game& game) { return game.is_struck_out; });
  if (games_.empty()) {
    return Refusal{Code::bad_option_value,
                   fmt::format("the files have no game of round {}{}", round_,
                               last_round_ > 0 && last_round_ != round_
                                   ? fmt::format("; their last round is {}", last_round_)
                                   : "")};
  }
  const GameInfo* kind = &games_.front().record.start->game();
  if (std::ranges::any_of(games_,
                          [&](const Game& game) { return &game.record.start->game() != kind; }))
    return Refusal{Code::missing_game,
                   "the files hold several kinds of game; name one with --game"};

  // A knockout's replay has the same players in the other seats, and is a game of its own.
  const bool seats_matter = std::ranges::any_of(tournament.divisions(), [&](const auto& entry) {
    return entry.first == kind && tournament.scoring_of(*entry.second).system == System::knockout;
  });
  std::ranges::stable_sort(games_, {}, [](const Game& game) {
    return std::pair(game.record.tag("System").empty(), game.record.result.has_value());
  });
  std::set<std::vector<std::string>> tables;
  std::vector<Game> kept;
  for (Game& game : games_) {
    std::vector<std::string> players(game.record.start->seats());
    for (int seat = 0; seat < std::ssize(players); ++seat)
      players[seat] = tournament.player_index().spelling_of(game.record.player(seat));
    if (!seats_matter) std::ranges::sort(players);
    if (tables.insert(std::move(players)).second) kept.push_back(std::move(game));
  }
  std::ranges::stable_sort(
      kept, {}, [](const Game& game) { return number_in_tag(game.record.tag("Table")); });
  return kept;
}

}  // namespace kavade
