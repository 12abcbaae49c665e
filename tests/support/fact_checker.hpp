#pragma once

// Checks a reason's claims by replay. It uses only State, with the positions' text and the pieces
// that a board would show, and so shares no code with what finds the reasons.

#include "analysis/shared_reasons.hpp"

namespace kavade::test {

/// Whether all that the reason says is true, and its fact is not also true of the better play. The
/// plays must have no history of repetition.
bool is_true(const Reason& reason, const PlayPair& plays);

bool misses_immediate_win(const PlayPair& plays);
bool allows_immediate_win(const PlayPair& plays);

}  // namespace kavade::test
