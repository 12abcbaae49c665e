#pragma once

#include "ugi/client.hpp"

namespace kavade {

/// How long an engine may think: by a clock, or within `go` for each move.
struct TimeControl {
  GoLimits go{};
  std::optional<Milliseconds> clock{};
  Milliseconds increment{};
  Milliseconds margin{100};
  Milliseconds timeout = default_search_timeout;  ///< Under a depth or node limit.
  Milliseconds start_timeout = default_start_timeout;

  /// "10+0.1", in seconds, or "movetime 50".
  std::string text() const;

  /// How long to wait for a move that is not on a clock.
  Milliseconds allowed_for_move() const {
    return go.movetime ? Milliseconds(*go.movetime) + margin : timeout;
  }
};

}  // namespace kavade
