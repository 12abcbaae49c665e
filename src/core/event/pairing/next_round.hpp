// Pairs the next round of an event that has an entry list.

#pragma once

#include "event/event.hpp"
#include "event/pairing/field.hpp"

namespace kavade {

/// What a director has chosen for the next round. Anything left out is taken from earlier rounds.
struct RoundRequest {
  const GameInfo* game = nullptr;
  std::optional<std::string> rules{};
  std::optional<std::string> setup{};
  uint64_t seed = 0;
  bool third_place = false;
  std::string date{};  ///< It goes into the Date tags, unless it is empty.
};

/// A table as it is written and printed, before it is played.
struct PairedTable {
  Record record;
  bool is_replay = false;
};

struct NextRound {
  /// A bye already has its result. There are none if the event is over or the round is blocked.
  std::vector<PairedTable> tables{};
  std::vector<std::string> remarks{};
  bool is_blocked = false;  ///< A problem, which the remarks describe, prevents the round.
};

/// The division that a request is for, or null before the first round. It is refused if the game is
/// unclear, or is not that of the earlier rounds.
Checked<const Division*> division_to_pair(const Event& event, const GameInfo* game);

/// Open doubts do not stop it, unless they leave a table with no result or a knockout unsound.
Checked<NextRound> pair_next_round(const Event& event, const RoundRequest& request);

/// The blank game of one table of a round. `start` is that of a full table.
Record blank_game(const Event& event, System system, uint64_t round, const Pairing::Table& table,
                  const std::shared_ptr<const State>& start);

}  // namespace kavade
