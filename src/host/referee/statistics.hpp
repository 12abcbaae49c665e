// The statistics of engine testing: an Elo difference with its error margin, the likelihood of
// superiority (LOS), and the sequential probability ratio test (SPRT).

#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace kavade {

/// The mean and variance of independent scores from 0 to 1, each of a game or of a group of games.
class ScoreSample {
 public:
  /// `student` allows for a spread that is estimated from few scores. `normal` is what fastchess
  /// uses.
  enum class Interval : bool { normal, student };

  explicit ScoreSample(Interval interval = Interval::normal) : interval_(interval) {}

  void add(double score, double times = 1);
  /// Adds a score that is not independent of the others. It counts in the mean and the spread, but
  /// does not make them any more certain.
  void add_repeat(double score, double times = 1);

  /// The number of independent scores.
  double size() const { return size_; }
  double mean() const { return sum_ / weight_; }

  // A margin is half the width of a 95% confidence interval. Each of
  // these returns nothing if the sample cannot give it, as when all its scores are equal.
  std::optional<double> score_margin() const;
  std::optional<double> elo() const;
  std::optional<double> elo_margin() const;
  std::optional<double> likelihood_of_superiority() const;

 private:
  Interval interval_;
  double size_ = 0;
  double weight_ = 0;  ///< The number of scores, with the repeats.
  double sum_ = 0;
  double squares_ = 0;
};

/// A generalised SPRT (GSPRT) of H0, "the Elo difference is elo0", against H1, "it is elo1".
struct Sprt {
  static constexpr double default_error = 0.05;

  double elo0;
  double elo1;
  double alpha = default_error;  ///< The chance of accepting H1 when H0 is true.
  double beta = default_error;   ///< The chance of accepting H0 when H1 is true.

  /// Normalised Elo measures a lead in standard deviations of a game's score.
  bool is_normalised = false;

  /// Wald's bounds. The test ends when the log-likelihood ratio passes one of them.
  double lower_bound() const;
  double upper_bound() const;

  /// `counts` says how often each score occurred, lowest first. There are three for single games
  /// (trinomial), and five for pairs of games (pentanomial).
  double log_likelihood_ratio(std::span<const uint64_t> counts) const;
};

}  // namespace kavade
