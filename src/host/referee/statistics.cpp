#include "referee/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>
#include <vector>

#include "tournament/ratings.hpp"

namespace kavade {
namespace {

/// A figure for each score, from 0 to 1.
using ByScore = std::vector<double>;

template <class Figure>
ByScore for_each_score(size_t scores, Figure figure) {
  ByScore figures(scores);
  for (size_t at = 0; at < scores; ++at)
    figures[at] = figure(static_cast<double>(at) / static_cast<double>(scores - 1));
  return figures;
}

double weighted_sum(const ByScore& weights, const ByScore& figures) {
  return std::inner_product(weights.begin(), weights.end(), figures.begin(), 0.0);
}

/// The likeliest distribution under which the gaps, of both signs, have a mean of 0. It divides
/// each observed share by 1 + theta * gap, for the theta found here.
ByScore likeliest(const ByScore& shares, const ByScore& gaps) {
  double low = -1 / std::ranges::max(gaps);
  double high = -1 / std::ranges::min(gaps);
  ByScore chances(shares.size());
  for (int halving = 0; halving < 60; ++halving) {
    const double theta = (low + high) / 2;
    for (size_t at = 0; at < shares.size(); ++at) chances[at] = shares[at] / (1 + theta * gaps[at]);
    (weighted_sum(chances, gaps) > 0 ? low : high) = theta;
  }
  return chances;
}

/// For a mean so many deviations above a half. The deviation is the distribution's own, so each
/// guess at that gives a better one.
ByScore likeliest_with_lead(const ByScore& shares, double deviations) {
  const size_t scores = shares.size();
  ByScore chances(scores, 1 / static_cast<double>(scores));
  for (int guess = 0; guess < 12; ++guess) {
    const double mean = weighted_sum(chances, for_each_score(scores, std::identity()));
    const auto square = [&](double score) { return (score - mean) * (score - mean); };
    const double deviation = std::sqrt(weighted_sum(chances, for_each_score(scores, square)));
    const ByScore gaps = for_each_score(scores, [&](double score) {
      return score - 0.5 - deviations * (deviation + square(score) / deviation) / 2;
    });
    if (std::ranges::min(gaps) >= 0 || std::ranges::max(gaps) <= 0) break;
    chances = likeliest(shares, gaps);
  }
  return chances;
}

}  // namespace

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

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::log_likelihood_ratio(std::span<const uint64_t> counts) const {
  constexpr double instead_of_zero = 0.001;
  ByScore shares(counts.begin(), counts.end());
  for (double& share : shares) share = std::max(share, instead_of_zero);
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  const auto log_likelihood = [&](double elo) {
    const double games_in_a_sample = static_cast<double>(counts.size() - 1) / 2;
    ByScore chances = is_normalised
                          ? likeliest_with_lead(shares, elo * std::numbers::ln10 / 800 *
                                                            std::sqrt(games_in_a_sample))
                          : likeliest(shares, for_each_score(shares.size(), [&](double score) {
                                        return score - expected_score(elo);
                                      }));
    for (double& chance : chances) chance = std::log(chance);
    return total * weighted_sum(shares, chances);
  };
  return log_likelihood(elo1) - log_likelihood(elo0);
}

}  // namespace kavade
