// Elo ratings fitted to all the results of an event at once, by maximum likelihood under the
// Bradley-Terry model. A draw counts as half a win.

#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace kavade {

/// Standard deviations to each side of a 95% interval.
inline constexpr double z_95 = 1.959963984540054;

/// The score that a lead of so many Elo points predicts, by the logistic curve.
inline double expected_score(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

/// What one player scored against another, over games of this total weight.
struct HeadToHead {
  size_t opponent;
  double games;
  double score;
};

struct Rating {
  double elo;
  double margin;  ///< Half of a 95% interval, taking the opponents' ratings as known.
};

/// Returns the likeliest ratings, with a mean of 0. `results[p]` has player p's results, so each
/// pair must be listed from both sides. As a prior, everyone also gets one draw against an anchor
/// player, which gives a clean sweep a finite rating.
std::vector<Rating> fit_ratings(const std::vector<std::vector<HeadToHead>>& results);

}  // namespace kavade
