#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace kavade {

/// Nothing for a score of 0 or 1, which no finite difference gives.
std::optional<double> elo_for(double score);

/// Independent scores from 0 to 1: of games, or of groups of games that share a seed.
class ScoreSample {
 public:
  void add(double score, double times = 1);

  double size() const { return size_; }
  double mean() const { return sum_ / size_; }

  // Each of these is nothing when the sample cannot give it.
  std::optional<double> score_margin() const;
  std::optional<double> elo() const;
  std::optional<double> elo_margin() const;
  std::optional<double> likelihood_of_superiority() const;

 private:
  double size_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

/// A sequential test of "the difference is elo0" against "it is elo1".
struct Sprt {
  static constexpr double default_error = 0.05;

  double elo0;
  double elo1;
  double alpha = default_error;  ///< The chance of taking elo1 when it is elo0.
  double beta = default_error;

  /// Normalised Elo measures a lead in standard deviations of a game's score.
  bool is_normalised = false;

  /// The test ends when the log-likelihood ratio passes one of these.
  double lower_bound() const;
  double upper_bound() const;

  /// `counts` are of evenly spaced scores from 0 to 1: three for games, five for pairs.
  double log_likelihood_ratio(std::span<const uint64_t> counts) const;
};

}  // namespace kavade
