// Evaluates a Chowka Bara position with a throw owed, by networks trained in self-play: one for two
// seats, and one for three or four. With house rules it falls back on the hand-written evaluation.

#pragma once

#include "rules/chowka_bara/chowka_bara.hpp"
#include "search/learned/weights.hpp"

namespace kavade {

/// The inputs list the seats in order round the board, from the mover. Each output is for one pair
/// of seats, and gives the log-odds that the first finishes ahead.
class ChowkaBaraNetwork {
 public:
  using Position = ChowkaBara::Position;

  static constexpr int tokens = 4;
  static constexpr int dangers = 4;
  static constexpr int inputs_per_step = dangers + tokens - 1;

  /// Each step has separate inputs for a seat that has captured, one that waits at the gate, and
  /// one that circles.
  static constexpr int seat_inputs =
      (small_track.centre_step + 1 + 2 * small_track.outer_steps) * inputs_per_step;
  static constexpr int max_counted = 3;
  static constexpr int turn_inputs = (Shells::four().values().size() + 1) * max_counted;

  static constexpr NetworkShape for_two{turn_inputs + 2 * seat_inputs, 64, 32, 1};
  static constexpr NetworkShape for_more{turn_inputs + max_seats * seat_inputs, 48, 32, 6};

  ChowkaBaraNetwork(const ChowkaBara& rules, Weights weights) : rules_(rules), weights_(weights) {}
  explicit ChowkaBaraNetwork(const ChowkaBara& rules)
      : ChowkaBaraNetwork(rules, rules.seats() == 2 ? weights::chowka_bara_for_two
                                                    : weights::chowka_bara_for_more) {}

  ExpectedScores operator()(const Position& position) const;
  Features features(const Position& position) const;

  /// Calls `visit(seat, rival, output)` once for each pair of seats.
  template <class Visit>
  void for_each_pairing(const Position& position, Visit visit) const {
    for (int seat = 0; seat < rules_.seats(); ++seat) {
      for (int rival = 0; rival < rules_.seats(); ++rival) {
        const int first = place_in_view(position, seat);
        const int second = place_in_view(position, rival);
        if (first < second) visit(seat, rival, second * (second - 1) / 2 + first);
      }
    }
  }

  using Odds = std::array<double, NetworkShape::max_outputs>;
  Odds log_odds(const Position& position) const;

  /// The chance that `seat` finishes ahead of `rival`. Places already earned override the network.
  static double chance_ahead(const Position& position, int seat, int rival, double log_odds) {
    const int lead = position.places.merit(seat) - position.places.merit(rival);
    if (lead != 0) return lead > 0 ? 1 : 0;
    return position.turn.ended ? 0.5 : chance_from_log_odds(log_odds);
  }

 private:
  int place_in_view(const Position& position, int seat) const {
    const int sides = rules_.side_of(seat) - rules_.side_of(position.turn.seat) + Track::sides;
    return sides % Track::sides / (rules_.seats() == 2 ? 2 : 1);
  }

  ChowkaBara rules_;
  Weights weights_;
};

}  // namespace kavade
