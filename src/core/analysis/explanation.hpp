// Says in a sentence or two why one play is better than another. Every reason is a fact that the
// rules establish, and that is not also true of the other play.

#pragma once

#include "analysis/evaluator.hpp"
#include "analysis/shared_reasons.hpp"

namespace kavade {

struct Explanation {
  /// The reasons that the text gives, the weightiest first. Where none holds, the text says only
  /// how much better the other play is.
  std::vector<ReasonCode> codes;
  std::string text;

  /// The play misses a win at once, or allows one.
  bool is_about_immediate_win = false;
};

/// Every reason that holds, the weightiest first.
std::vector<Reason> all_reasons(const PlayPair& plays);

/// Explains `analysis`, which is of `play` from the game's current position.
Explanation explain(const GameInProgress& game, std::span<const Action> play,
                    const MoveAnalysis& analysis);
Explanation explain(const PlayPair& plays);

/// The point of the better play, as in "It wins at once." It is empty if no reason holds.
std::string purpose_of(const PlayPair& plays);

/// The point of the best play, as against the other legal ones.
/// `score` is what the engine expects of it.
std::string purpose_of(const GameInProgress& game, std::span<const Action> best, double score);

}  // namespace kavade
