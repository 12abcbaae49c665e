#pragma once

// What both ends of the protocol must agree on, besides the core's `position` and `go` lines.

#include <chrono>

#include "search/game_in_progress.hpp"
#include "search/go_limits.hpp"

namespace kavade {

using Milliseconds = std::chrono::milliseconds;

/// An engine that lists this option is told every legal move.
inline constexpr std::string_view legal_moves_option = "LegalMoves";

/// An engine that lists this option is given a number before each game, to vary its choices by.
inline constexpr std::string_view shuffle_option = "Shuffle";

}  // namespace kavade
