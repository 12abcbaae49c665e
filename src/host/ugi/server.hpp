// The engine's end of UGI, behind `kavade engine`. It lets any referee play the built-in engine.

#pragma once

#include "search/player.hpp"

namespace kavade {

/// Answers commands from standard input on standard output, until `quit` or the end of the input.
void serve_engine(StatePtr start, Level level, uint64_t seed);

}  // namespace kavade
