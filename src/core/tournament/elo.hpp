#pragma once

#include <optional>

namespace kavade {

/// Standard deviations to each side of a 95% interval.
inline constexpr double z_95 = 1.959963984540054;

double expected_score(double elo);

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

}  // namespace kavade
