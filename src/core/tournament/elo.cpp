#include "tournament/elo.hpp"

#include <cmath>

namespace kavade {

double expected_score(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

std::optional<double> elo_for(double score) {
  if (!(score > 0 && score < 1)) return std::nullopt;
  return 400 * std::log10(score / (1 - score));
}

void ScoreSample::add(double score, double times) {
  size_ += times;
  sum_ += times * score;
  squares_ += times * score * score;
}

std::optional<double> ScoreSample::score_margin() const {
  if (size_ == 0) return std::nullopt;
  const double variance = squares_ / size_ - mean() * mean();
  // Equal scores say nothing of the spread.
  if (variance < 1e-12) return std::nullopt;
  return z_95 * std::sqrt(variance / size_);
}

std::optional<double> ScoreSample::elo() const {
  return size_ > 0 ? elo_for(mean()) : std::nullopt;
}

std::optional<double> ScoreSample::elo_margin() const {
  const auto margin = score_margin();
  if (!margin) return std::nullopt;
  const auto low = elo_for(mean() - *margin);
  const auto high = elo_for(mean() + *margin);
  return low && high ? std::optional((*high - *low) / 2) : std::nullopt;
}

std::optional<double> ScoreSample::likelihood_of_superiority() const {
  const auto margin = score_margin();
  if (!margin) return std::nullopt;
  return std::erfc(-(mean() - 0.5) / (*margin / z_95) / std::sqrt(2)) / 2;
}

}  // namespace kavade
