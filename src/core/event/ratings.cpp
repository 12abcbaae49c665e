#include "event/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace kavade {
namespace {

constexpr double elo_per_logit = 400 / std::numbers::ln10;

/// The log-likelihood's slope and Fisher information in one rating, for Newton's method.
struct Derivatives {
  double slope = 0;
  double information = 0;

  void add(double lead, double games, double score) {
    const double expected = expected_score(lead);
    slope += score - games * expected;
    information += games * expected * (1 - expected);
  }

  /// The Newton step in Elo points. It is clamped, since a full step overshoots on a lopsided
  /// score.
  double step() const { return elo_per_logit * std::clamp(slope / information, -1.0, 1.0); }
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
    Derivatives on_anchor;
    for (size_t player = 0; player < results.size(); ++player) {
      Derivatives derivatives;
      derivatives.add(elo[player] - anchor, 1, 0.5);
      for (const auto& [opponent, games, score] : results[player])
        derivatives.add(elo[player] - elo[opponent], games, score);
      elo[player] += derivatives.step();
      largest_step = std::max(largest_step, std::abs(derivatives.step()));
      ratings[player].margin = z_95 * elo_per_logit / std::sqrt(derivatives.information);
      on_anchor.add(anchor - elo[player], 1, 0.5);
    }
    // Moving the anchor shifts everyone at once, which one player at a time would do very slowly.
    anchor += on_anchor.step();
  }
  const double total = std::accumulate(elo.begin(), elo.end(), 0.0);
  for (size_t player = 0; player < elo.size(); ++player) {
    ratings[player].elo = elo[player] - total / static_cast<double>(elo.size());
  }
  return ratings;
}

}  // namespace kavade
