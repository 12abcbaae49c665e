#include "search/learned/singhasan_network.hpp"

namespace kavade {
namespace {

KAVADE_ALSO_FOR_AVX2 double singhasan_log_odds(Weights weights, const Features& features) {
  return run_network<SinghasanNetwork::shape>(weights, features)[0];
}

}  // namespace

/// Encodes each piece's step and whether it is covered, and the distance between each two pieces.
/// The mover's piece of each size comes first.
Features SinghasanNetwork::features(const Singhasan::Position& position) const {
  Features features;
  std::array<int, Singhasan::piece_count> step{};
  for (int seen = 0; seen < Singhasan::piece_count; ++seen) {
    const int piece = seen ^ position.turn.seat;
    step[seen] = rules_.step_of(position, piece);
    const bool is_covered =
        step[seen] > 0 && step[seen] <= path &&
        Singhasan::above(position, rules_.stack_of(position, piece), piece) != 0;
    features.add((2 * seen + (is_covered ? 1 : 0)) * steps + step[seen]);
  }
  int pair = 0;
  for (int first = 0; first < Singhasan::piece_count; ++first) {
    for (int second = first + 1; second < Singhasan::piece_count; ++second, ++pair) {
      const int apart = step[second] - step[first];
      const int leader = std::max(step[first], step[second]);
      if (std::abs(apart) <= farthest && leader > 0 && leader <= path)
        features.add(piece_inputs + pair * (2 * farthest + 1) + farthest + apart);
    }
  }
  return features;
}

ExpectedScores SinghasanNetwork::operator()(const Singhasan::Position& position) const {
  if (rules_.path() != path || rules_.offset() != 0) return rules_.expected_scores(position);
  const double movers = chance_from_log_odds(singhasan_log_odds(weights_, features(position)));
  return scores_for_mover(position.turn.seat, movers);
}

}  // namespace kavade
