#pragma once

#include <map>

#include "record/record.hpp"
#include "referee/schedule.hpp"

namespace kavade {

struct FinishedGame {
  Record record;
  std::string forfeit{};  ///< Who forfeited and why, if anyone did.
  bool engine_was_starved = false;
};

/// Where one worker plays its games. It owns its engines, and restarts one that has forfeited.
class GameTable {
 public:
  GameTable(const MatchSettings& settings, size_t worker);

  /// The process of an engine, started if need be. `copy` counts the seats it already has.
  EngineClient& engine(size_t index, size_t copy = 0);

  /// The record has its players, seed, moves, result and termination.
  FinishedGame play(const Fixture& fixture);

 private:
  class Contest;

  const MatchSettings& settings_;
  std::optional<ConversationLog> log_;
  bool has_played_ = false;
  std::map<std::pair<size_t, size_t>, std::unique_ptr<EngineClient>> engines_;
};

}  // namespace kavade
