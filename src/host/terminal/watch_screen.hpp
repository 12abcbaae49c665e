// The full-screen view of `kavade match --watch`: a game in progress beside the score.

#pragma once

#include "referee/match.hpp"

namespace kavade {

/// Runs the match as `Match::run` does, and shows it until it ends or the user closes the view. If
/// there is no terminal to show it on, this warns, and the match runs all the same.
void run_watched(Match& match);

}  // namespace kavade
