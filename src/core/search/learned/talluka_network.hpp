// Evaluates a Talluka position, by a network trained in self-play. Its inputs are the tiles, the
// tiles that can push, and counts of the lines that are nearly complete.

#pragma once

#include "rules/talluka/talluka.hpp"
#include "search/learned/weights.hpp"

namespace kavade {

class TallukaNetwork {
 public:
  static constexpr int squares = Talluka::size * Talluka::size;
  static constexpr int counts = 5;
  static constexpr int grades = 12;
  static constexpr int side_inputs = 3 * squares + counts * grades;
  static constexpr NetworkShape shape{size_t{2} * side_inputs, 64, 16, 1};

  /// What each side could do if it were to play, the mover first.
  struct Threats {
    std::array<Talluka::Squares, 2> pushers{};
    std::array<int, 2> pushes{};  ///< Counts the pushes that do not lose at once.
    std::array<bool, 2> can_win{};
  };

  explicit TallukaNetwork(const Talluka& rules, Weights weights = weights::talluka)
      : rules_(rules), weights_(weights) {}

  Threats threats(const Talluka::Position& position) const;
  static Features features(const Talluka::Position& position, const Threats& threats);

  /// The mover's expected score, as log-odds.
  double log_odds(const Talluka::Position& position, const Threats& threats) const;

 private:
  Talluka rules_;
  Weights weights_;
};

}  // namespace kavade
