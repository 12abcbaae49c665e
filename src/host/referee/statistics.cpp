#include "referee/statistics.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>
#include <vector>

#include "event/ratings.hpp"

namespace kavade {
namespace {

/// One number for each possible score. The scores are evenly spaced from 0 to 1.
using ByScore = std::vector<double>;

template <class Function>
ByScore map_scores(size_t scores, Function value_of) {
  ByScore values(scores);
  for (size_t at = 0; at < scores; ++at)
    values[at] = value_of(static_cast<double>(at) / static_cast<double>(scores - 1));
  return values;
}

double weighted_sum(const ByScore& weights, const ByScore& values) {
  assert(weights.size() == values.size());
  return std::inner_product(weights.begin(), weights.end(), values.begin(), 0.0);
}

/// The maximum-likelihood distribution among those under which `gaps` has a mean of 0. It divides
/// each observed frequency by 1 + theta * gap, where the Lagrange multiplier theta is found by
/// bisection. The gaps must have both signs.
ByScore mle_with_zero_mean(const ByScore& observed, const ByScore& gaps) {
  double low = -1 / std::ranges::max(gaps);
  double high = -1 / std::ranges::min(gaps);
  ByScore chances(observed.size());
  for (int halving = 0; halving < 60; ++halving) {
    const double theta = (low + high) / 2;
    for (size_t at = 0; at < observed.size(); ++at)
      chances[at] = observed[at] / (1 + theta * gaps[at]);
    (weighted_sum(chances, gaps) > 0 ? low : high) = theta;
  }
  return chances;
}

/// The maximum-likelihood distribution among those whose mean is `t_value` standard deviations
/// above a half. The deviation depends on the distribution, so this is a fixed-point iteration.
ByScore mle_with_t_value(const ByScore& observed, double t_value) {
  const size_t scores = observed.size();
  ByScore chances(scores, 1 / static_cast<double>(scores));
  for (int guess = 0; guess < 12; ++guess) {
    const double mean = weighted_sum(chances, map_scores(scores, std::identity()));
    const auto square = [&](double score) { return (score - mean) * (score - mean); };
    const double deviation = std::sqrt(weighted_sum(chances, map_scores(scores, square)));
    const ByScore gaps = map_scores(scores, [&](double score) {
      return score - 0.5 - t_value * (deviation + square(score) / deviation) / 2;
    });
    if (std::ranges::min(gaps) >= 0 || std::ranges::max(gaps) <= 0) break;
    chances = mle_with_zero_mean(observed, gaps);
  }
  return chances;
}

/// The inverse of `expected_score`. No finite difference gives a score of 0 or 1.
std::optional<double> elo_for(double score) {
  if (!(score > 0 && score < 1)) return std::nullopt;
  return 400 * std::log10(score / (1 - score));
}

/// The 97.5th percentile of Student's t distribution. Past the table, Fisher's expansion is good to
/// 0.2%.
double t_95(double freedom) {
  constexpr std::array table{12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
  if (freedom <= table.size()) return table[static_cast<size_t>(freedom) - 1];
  const double z = z_95;
  return z + (std::pow(z, 3) + z) / (4 * freedom) +
         (5 * std::pow(z, 5) + 16 * std::pow(z, 3) + 3 * z) / (96 * freedom * freedom);
}

}  // namespace

void ScoreSample::add(double score, double times) {
  size_ += times;
  add_repeat(score, times);
}

void ScoreSample::add_repeat(double score, double times) {
  weight_ += times;
  sum_ += times * score;
  squares_ += times * score * score;
}

std::optional<double> ScoreSample::score_margin() const {
  if (size_ < 2) return std::nullopt;
  const double variance = squares_ / weight_ - mean() * mean();
  // Equal scores say nothing of the spread.
  if (variance < 1e-12) return std::nullopt;
  if (interval_ == Interval::student) return t_95(size_ - 1) * std::sqrt(variance / (size_ - 1));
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

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::log_likelihood_ratio(std::span<const uint64_t> counts) const {
  assert(counts.size() == 3 || counts.size() == 5);
  constexpr double instead_of_zero = 0.001;
  ByScore observed(counts.begin(), counts.end());
  for (double& share : observed) share = std::max(share, instead_of_zero);
  const double total = std::accumulate(observed.begin(), observed.end(), 0.0);
  for (double& share : observed) share /= total;
  const auto log_likelihood = [&](double elo) {
    const double games_in_a_sample = static_cast<double>(counts.size() - 1) / 2;
    ByScore chances =
        is_normalised ? mle_with_t_value(
                            observed, elo * std::numbers::ln10 / 800 * std::sqrt(games_in_a_sample))
                      : mle_with_zero_mean(observed, map_scores(observed.size(), [&](double score) {
                                             return score - expected_score(elo);
                                           }));
    for (double& chance : chances) chance = std::log(chance);
    return total * weighted_sum(observed, chances);
  };
  return log_likelihood(elo1) - log_likelihood(elo0);
}

}  // namespace kavade
