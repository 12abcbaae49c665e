#pragma once

#include "tournament/pairing/field.hpp"
#include "tournament/tournament.hpp"

namespace kavade {

/// What a director has chosen for the next round. The rounds so far give whatever is left out.
struct RoundRequest {
  const GameInfo* game = nullptr;
  std::optional<std::string> rules{};
  std::optional<std::string> setup{};
  std::string event{};
  uint64_t seed = 0;
};

struct NextRound {
  /// Ready to be filled in, by table; a bye is complete. None if the event is over or is blocked.
  std::vector<Record> games;
  std::vector<std::string> remarks;
  bool is_blocked = false;
};

/// The tournament must have an entry list. It refuses a request that makes no sense.
Checked<NextRound> pair_next_round(const Tournament& tournament, const RoundRequest& request);

}  // namespace kavade
