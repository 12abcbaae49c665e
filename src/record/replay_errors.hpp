#pragma once

// The wording of what a Replayer finds. It is kept out of the template, and off the hot path.

#include "findings/finding.hpp"
#include "rules/state.hpp"

namespace kavade {

inline constexpr size_t deepest_variation = 256;

/// Why the rules refuse the action at `span`. `movetext` lets it show throws in their right order.
Finding refused_action(const State& state, Code code, Span span, Span movetext);

Finding wrong_seeded_throw(const State& state, Span span, int seeded);
Finding number_inside_turn(const State& state, Span span);

/// An error in the movetext's structure, which needs no position to explain.
Finding structure_error(Code code, Span span);

}  // namespace kavade
