#include "tournament/sprt.hpp"

#include <algorithm>
#include <cmath>

#include "tournament/elo.hpp"

namespace kavade {
namespace {

/// The log-likelihood, less a constant, of the likeliest distribution whose mean is `mean`. That
/// one divides each observed share by 1 + theta * (score - mean), for the theta found here.
double best_log_likelihood(std::span<const uint64_t> counts, double mean) {
  const auto sum_over_scores = [&](auto term) {
    constexpr double instead_of_zero = 0.001;
    double sum = 0;
    for (size_t i = 0; i < counts.size(); ++i) {
      const double score = static_cast<double>(i) / static_cast<double>(counts.size() - 1);
      sum += std::max(static_cast<double>(counts[i]), instead_of_zero) * term(score - mean);
    }
    return sum;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int halving = 0; halving < 50; ++halving) {
    const double theta = (low + high) / 2;
    const double excess = sum_over_scores([&](double gap) { return gap / (1 + theta * gap); });
    (excess > 0 ? low : high) = theta;
  }
  return -sum_over_scores([&](double gap) { return std::log1p((low + high) / 2 * gap); });
}

}  // namespace

double Sprt::bound() { return std::log(0.95 / 0.05); }

double Sprt::log_likelihood_ratio(std::span<const uint64_t> counts) const {
  return best_log_likelihood(counts, expected_score(elo1)) -
         best_log_likelihood(counts, expected_score(elo0));
}

}  // namespace kavade
