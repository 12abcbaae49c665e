#pragma once

#include "search/player.hpp"

namespace kavade {

/// The built-in engine, on standard input and output, until `quit` or the end of its input.
void serve_engine(StatePtr start, Level level, uint64_t seed);

}  // namespace kavade
