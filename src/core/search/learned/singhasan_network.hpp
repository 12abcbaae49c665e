// Evaluates a Singhasan position with a throw owed, by a network fitted to the default board's
// exact values. On other boards it falls back on the hand-written evaluation.

#pragma once

#include "rules/singhasan/singhasan.hpp"
#include "search/learned/weights.hpp"

namespace kavade {

class SinghasanNetwork {
 public:
  static constexpr int path = Options(Singhasan::options)["path"];
  static constexpr int steps = path + 2;
  static constexpr int farthest = 9;  ///< Pieces further apart are not seen as a pair.
  static constexpr int pairs = Singhasan::piece_count * (Singhasan::piece_count - 1) / 2;
  static constexpr int piece_inputs = Singhasan::piece_count * 2 * steps;
  static constexpr NetworkShape shape{piece_inputs + pairs * (2 * farthest + 1), 128, 32, 1};

  explicit SinghasanNetwork(const Singhasan& rules, Weights weights = weights::singhasan)
      : rules_(rules), weights_(weights) {}

  ExpectedScores operator()(const Singhasan::Position& position) const;
  Features features(const Singhasan::Position& position) const;

 private:
  Singhasan rules_;
  Weights weights_;
};

}  // namespace kavade
