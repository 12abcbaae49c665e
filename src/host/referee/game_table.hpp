// Refereeing single games between engines. Each worker thread of a Match has one GameTable, and
// calls `play` for each fixture that it takes.

#pragma once

#include <map>

#include "record/record.hpp"
#include "referee/settings.hpp"

namespace kavade {

struct FinishedGame {
  Record record;
  std::string forfeit{};            ///< Who forfeited and why, if anyone did.
  bool engine_was_starved = false;  ///< The engine lost on time after long waits for a core.
};

/// Owns the engine processes, keeps them from game to game, and restarts one that has forfeited.
class GameTable {
 public:
  GameTable(const MatchSettings& settings, size_t worker);

  /// Returns a process of engine `index`, starting it if need be. An engine with several seats in a
  /// game has one process for each, and `copy` says which.
  EngineClient& engine(size_t index, size_t copy = 0);

  /// Plays one game. The record gets its players, seed, moves, result and termination.
  FinishedGame play(const Fixture& fixture);

 private:
  class GameRunner;

  const MatchSettings& settings_;
  std::optional<ConversationLog> log_;
  bool has_played_ = false;
  std::map<std::pair<size_t, size_t>, std::unique_ptr<EngineClient>> engines_;
};

}  // namespace kavade
