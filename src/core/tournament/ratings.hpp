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
  double margin;  ///< Of a 95% interval, with the opponents' ratings taken as known.
};

/// The Elo ratings, with a mean of 0, that make the results likeliest. Everyone also gets one draw
/// against a fixed opponent, so that a clean sweep has a finite rating. Each pair of players is
/// listed from both sides.
std::vector<Rating> fit_ratings(const std::vector<std::vector<HeadToHead>>& results);

}  // namespace kavade
