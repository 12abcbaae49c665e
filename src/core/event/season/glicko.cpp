#include "event/season/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kavade {
namespace {

/// Rating points in one unit of the method's own scale.
constexpr double glicko_scale = 173.7178;

/// Tau limits how quickly the volatility can change.
constexpr double tau = 0.5;

/// Step 5, which finds a root by the Illinois algorithm. The names are the paper's.
double new_volatility(double sigma, double phi, double v, double delta) {
  const double a = std::log(sigma * sigma);
  const double excess = delta * delta - phi * phi - v;
  const auto f = [&](double x) {
    const double total = phi * phi + v + std::exp(x);
    return std::exp(x) * (excess - std::exp(x)) / (2 * total * total) - (x - a) / (tau * tau);
  };
  double one = a;
  double other = excess > 0 ? std::log(excess) : a - tau;
  while (excess <= 0 && f(other) < 0) other -= tau;
  double at_one = f(one);
  double at_other = f(other);
  constexpr double tolerance = 1e-6;
  constexpr int most_steps = 200;
  for (int step = 0; step < most_steps && std::abs(other - one) > tolerance; ++step) {
    const double next = one + (one - other) * at_one / (at_other - at_one);
    const double at_next = f(next);
    if (at_next * at_other <= 0) {
      one = other;
      at_one = at_other;
    } else {
      at_one /= 2;
    }
    other = next;
    at_other = at_next;
  }
  return std::exp(one / 2);
}

}  // namespace

Glicko after_period(const Glicko& before, std::span<const RatedResult> results) {
  const double phi = before.deviation / glicko_scale;
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, score] : results) {
    const double weight =
        1 / std::sqrt(1 + 3 * std::pow(opponent.deviation / glicko_scale / std::numbers::pi, 2));
    // Without a limit, a mistyped rating would make a result certain, and the variance infinite.
    const double lead = std::clamp((before.rating - opponent.rating) / glicko_scale, -12.0, 12.0);
    const double expected = 1 / (1 + std::exp(-weight * lead));
    information += weight * weight * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  Glicko after = before;
  if (!results.empty())
    after.volatility =
        new_volatility(before.volatility, phi, 1 / information, surprise / information);
  const double drifted = phi * phi + after.volatility * after.volatility;
  after.deviation =
      std::min(glicko_scale / std::sqrt(1 / drifted + information), Glicko::widest_deviation);
  after.rating += after.deviation * after.deviation / glicko_scale * surprise;
  return after;
}

}  // namespace kavade
