#pragma once

#include <cstdint>
#include <span>

namespace kavade {

/// A sequential test of "the difference is elo0" against "it is elo1", in logistic Elo, with 5%
/// errors both ways.
struct Sprt {
  double elo0;
  double elo1;

  /// The test ends when the log-likelihood ratio passes this or its negative.
  static double bound();

  /// `counts` are of evenly spaced scores from 0 to 1: three for games, five for pairs.
  double log_likelihood_ratio(std::span<const uint64_t> counts) const;
};

}  // namespace kavade
