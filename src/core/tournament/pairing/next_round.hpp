// Pairing the next round of an event. Add the games so far to a Tournament that has an entry list,
// and `pair_next_round` returns a blank record for each table.

#pragma once

#include "tournament/tournament.hpp"

namespace kavade {

/// What a director has chosen for the next round. Anything left out is taken from earlier rounds.
struct RoundRequest {
  const GameInfo* game = nullptr;
  std::optional<std::string> rules{};
  std::optional<std::string> setup{};
  std::string event{};
  uint64_t seed = 0;
  std::optional<std::string> apart{};  ///< Those who share a value in this column are kept apart.
};

struct NextRound {
  /// A record for each table, with its players but no moves. A bye already has its result. There
  /// are none if the event is over or the round is blocked.
  std::vector<Record> games;
  std::vector<std::string> remarks;
  bool is_blocked = false;  ///< A problem, which the remarks describe, prevents the round.
};

/// Refuses if there is no entry list, if the game is unclear or not that of the earlier rounds, or
/// if its options are bad or do not suit the system.
Checked<NextRound> pair_next_round(const Tournament& tournament, const RoundRequest& request);

}  // namespace kavade
