// `kavade play`: a game at a prompt. It is saved before every wait, so that nothing can lose it.

#pragma once

#include "search/engine.hpp"
#include "terminal/saved_game.hpp"

namespace kavade {

/// By seat. A seat that a person plays has none.
using SeatedEngines = std::array<std::unique_ptr<Engine>, max_seats>;

struct PlayOptions {
  std::vector<std::string> names;  ///< The people's, in the order of their seats.
  std::optional<uint64_t> seed;
  std::optional<uint64_t> turn;  ///< Play goes on from after this turn.
  bool has_real_shells = false;
  bool says_costs = false;
};

/// Plays until the game ends, or the player quits, or the input does. Returns false if an engine or
/// a write failed on the way.
bool play_at_prompt(Record record, SeatedEngines engines, const PlayOptions& options,
                    SavedGame& file);

}  // namespace kavade
