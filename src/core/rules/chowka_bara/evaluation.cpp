// Chowka Bara's hand-written evaluation. It serves the greedy player, and under house rules the
// search too, since the networks know only the standard game.

#include "rules/chowka_bara/chowka_bara.hpp"

namespace kavade {
namespace {

/// For each step of the standard board, how far a token there effectively is from the centre.
constexpr std::array<double, small_track.centre_step + 1> small_board_distances{
    28.0, 27.4, 26.6, 25.9, 23.6, 24.4, 23.6, 22.8, 19.6, 21.0, 20.0, 19.0, 15.4,
    16.8, 15.6, 14.6, 12.4, 11.6, 10.6, 9.8,  8.6,  7.8,  6.6,  7.6,  0.0};

}  // namespace

/// In squares: the throw that enters a token, and a share of the throws lost in waiting for it.
double ChowkaBara::cost_of_entering() const {
  const int count = shells_.count();
  const int ways = entry_ == Entry::one ? count : 2;
  return 2 + 1.0 * (1U << static_cast<unsigned>(count)) / ways;
}

/// How many squares a token effectively has to go. That is more than its true distance if it risks
/// capture, or is too near the centre for most throws.
double ChowkaBara::effective_distance(TokenPlace token) const {
  const int step = std::max(token.step, 0);
  // A pair is safer, but wastes the odd throws.
  const double slowness = (token.is_paired ? 1 : 0) + (token.step < 0 ? cost_of_entering() : 0);
  if (track_ == &small_track && safe_steps_ == small_track.homes_and_centre())
    return small_board_distances[step] + slowness;
  const int steps = track_->centre_step - step;
  if (steps == 0) return 0;
  const double risk = is_safe(step) ? 0 : std::min(0.5 + 0.15 * step, 3.0);
  return steps + 4 + risk + std::max(0, 3 - steps) * 2 + slowness;
}

/// Evaluates the position as a race against each rival, by the squares still to go.
ExpectedScores ChowkaBara::expected_scores(const Position& position) const {
  constexpr double first_capture_cost = 8;
  constexpr double throw_worth = 3;

  std::array<double, max_seats> to_go{};
  for (int seat = 0; seat < seats_; ++seat) {
    const SeatTokens& tokens = position.tokens[seat];
    for (int token = 0; token < tokens_each_; ++token)
      to_go[seat] += effective_distance(tokens[token]);
    if (may_go_inside(position, seat)) continue;
    // Where tokens wait at the gate, those still behind are the only chances of a capture.
    to_go[seat] += first_capture_cost +
                   (circles(position, seat) ? 0 : 2.5 * tokens[0].step + 0.8 * tokens[1].step);
  }
  const Turn& turn = position.turn;
  const double in_hand = throw_worth * (turn.owed + turn.pool.size() - 0.5);

  ExpectedScores scores{};
  for (int seat = 0; seat < seats_; ++seat) {
    for (int rival = seat + 1; rival < seats_; ++rival) {
      const int places_ahead = position.places.merit(seat) - position.places.merit(rival);
      double lead = to_go[rival] - to_go[seat];
      lead += (turn.seat == seat ? in_hand : 0) - (turn.seat == rival ? in_hand : 0);
      double ahead = chance_with_lead(lead / (2.6 * std::sqrt(to_go[seat] + to_go[rival] + 1)));
      if (places_ahead != 0) ahead = places_ahead > 0 ? 1 : 0;
      scores[seat] += ahead / (seats_ - 1);
      scores[rival] += (1 - ahead) / (seats_ - 1);
    }
  }
  return scores;
}

}  // namespace kavade
