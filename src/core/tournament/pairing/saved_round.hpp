// Finds a round that is already in an event's files, so that it can be printed again. Add every
// parsed game to a SavedRound, and then take its games.

#pragma once

#include <string>
#include <vector>

#include "tournament/tournament.hpp"

namespace kavade {

class SavedRound {
 public:
  struct Game {
    Record record;
    std::string text;  ///< As it was typed.
    bool is_struck_out;
  };

  /// Only the games of `game` are taken, unless it is null.
  SavedRound(uint64_t round, const GameInfo* game) : round_(round), game_(game) {}

  /// Whether the game is of this round, and so should be added.
  bool wants(const ParsedGame& parsed);
  void add(const ParsedGame& parsed, std::string text);

  /// One game for each table, in their order. Of a pairing and its score sheet, it is the pairing.
  /// Refuses if the round has no games, or games of several kinds.
  Checked<std::vector<Game>> take_games(const Tournament& tournament);

 private:
  uint64_t round_;
  const GameInfo* game_;
  std::vector<Game> games_;
  uint64_t last_round_ = 0;
};

}  // namespace kavade
