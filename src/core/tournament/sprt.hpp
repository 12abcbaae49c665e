#pragma once

#include <cstdint>
#include <span>

namespace kavade {

/// A sequential test of "the difference is elo0" against "it is elo1".
struct Sprt {
  static constexpr double usual_error = 0.05;

  double elo0;
  double elo1;
  double alpha = usual_error;  ///< The chance of taking elo1 when it is elo0.
  double beta = usual_error;

  /// Normalised Elo measures a lead in standard deviations of a game's score.
  bool is_normalised = false;

  /// The test ends when the log-likelihood ratio passes one of these.
  double lower_bound() const;
  double upper_bound() const;

  /// `counts` are of evenly spaced scores from 0 to 1: three for games, five for pairs.
  double log_likelihood_ratio(std::span<const uint64_t> counts) const;
};

}  // namespace kavade
