// Glicko-2 ratings, by the steps in Mark Glickman's "Example of the Glicko-2 system".

#pragma once

#include <span>

namespace kavade {

/// The defaults are a newcomer's.
struct Glicko {
  static constexpr double widest_deviation = 350;

  double rating = 1500;
  double deviation = widest_deviation;
  double volatility = 0.06;

  /// Whether it rests on too few games to be trusted.
  bool is_provisional() const { return deviation > 110; }
};

struct RatedResult {
  Glicko opponent;  ///< As it was when the period began.
  double score;     ///< 1, a half or 0.
};

/// Returns the rating after one rating period. With no results, it only grows less certain.
Glicko after_period(const Glicko& before, std::span<const RatedResult> results);

}  // namespace kavade
