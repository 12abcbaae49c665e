#include "tournament/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace kavade {
namespace {

constexpr double elo_per_logit = 400 / std::numbers::ln10;

/// The log-likelihood's slope and curvature, for Newton's method.
struct Pull {
  double surplus = 0;
  double information = 0;

  void add(double lead, double games, double score) {
    const double expected = expected_score(lead);
    surplus += score - games * expected;
    information += games * expected * (1 - expected);
  }

  /// Bounded, since a full step overshoots on a lopsided score.
  double step() const { return elo_per_logit * std::clamp(surplus / information, -1.0, 1.0); }
};

}  // namespace

std::vector<Rating> fit_ratings(const std::vector<std::vector<HeadToHead>>& results) {
  constexpr int max_sweeps = 500;
  constexpr double settled = 0.001;
  std::vector<double> elo(results.size());
  std::vector<Rating> ratings(results.size());
  double anchor = 0;
  double largest_step = 1;
  for (int sweep = 0; sweep < max_sweeps && largest_step > settled && !elo.empty(); ++sweep) {
    largest_step = 0;
    Pull on_anchor;
    for (size_t player = 0; player < results.size(); ++player) {
      Pull pull;
      pull.add(elo[player] - anchor, 1, 0.5);
      for (const auto& [opponent, games, score] : results[player])
        pull.add(elo[player] - elo[opponent], games, score);
      elo[player] += pull.step();
      largest_step = std::max(largest_step, std::abs(pull.step()));
      ratings[player].margin = z_95 * elo_per_logit / std::sqrt(pull.information);
      on_anchor.add(anchor - elo[player], 1, 0.5);
    }
    // Moving the fixed opponent is moving everyone else, which single steps would do very slowly.
    anchor += on_anchor.step();
  }
  const double total = std::accumulate(elo.begin(), elo.end(), 0.0);
  for (size_t player = 0; player < elo.size(); ++player) {
    ratings[player].elo = elo[player] - total / static_cast<double>(elo.size());
  }
  return ratings;
}

}  // namespace kavade
