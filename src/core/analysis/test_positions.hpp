// Chooses the positions in which `check-engine` tests a move generator.

#pragma once

#include "rules/state.hpp"

namespace kavade {

/// A few hundred positions that between them hold as many different Situations as possible. Each
/// has a move or a pass to be made. They come from play, from `start` and from the game's own
/// start, except that some have had pieces moved into one line. They are the same on every run and
/// every machine, and the earliest in a game come first.
std::vector<StatePtr> test_positions(const State& start);

}  // namespace kavade
