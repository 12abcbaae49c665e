#pragma once

// The wording of what a Replayer finds. It is kept out of the template, and off the hot path.

#include "record/game_visitor.hpp"
#include "record/header.hpp"

namespace kavade {

inline constexpr size_t deepest_variation = 256;

/// Why the rules refuse an action. The message for `no_pool` waits for the right order to be added.
Finding refused_action(const Setting& setting, const State& state, Code code, Word word);

Finding wrong_seeded_throw(const State& state, Word word, int seeded);
Finding number_inside_turn(const State& state, Span span);

/// An error in the movetext's structure, which needs no position to explain.
Finding structure_error(Code code, Span span);

}  // namespace kavade
