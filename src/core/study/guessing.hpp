// Judges a pupil's guess at the next play of a game or a puzzle. Several throws may be spent in any
// order, so a guess is judged by the position that it leads to.

#pragma once

#include "study/study_game.hpp"

namespace kavade {

struct GuessVerdict {
  /// The step that the guess has come to, if it is right.
  std::optional<size_t> step{};
  /// It is in another order than the game's, and more moves can still bring it to the same end.
  bool can_transpose = false;
};

/// `guess` holds legal actions, which start from the position after `step`.
GuessVerdict judge_guess(const StepTree& tree, size_t step, std::span<const Action> guess);

}  // namespace kavade
