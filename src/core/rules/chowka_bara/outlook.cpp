#include "rules/chowka_bara/chowka_bara.hpp"

namespace kavade {
namespace {

constexpr std::array<double, small_track.centre_step + 1> left_on_small_board{
    28.0, 27.4, 26.6, 25.9, 23.6, 24.4, 23.6, 22.8, 19.6, 21.0, 20.0, 19.0, 15.4,
    16.8, 15.6, 14.6, 12.4, 11.6, 10.6, 9.8,  8.6,  7.8,  6.6,  7.6,  0.0};

}  // namespace

/// In squares. A token that may be sent home has more left than its distance, and so has one that
/// is too near the centre for most throws.
double ChowkaBara::left_for(TokenPlace token) const {
  // A pair is safer, but wastes the odd throws.
  const double slowness = token.is_paired ? 1 : 0;
  if (track_ == &small_track) return left_on_small_board[token.step] + slowness;
  const int steps = track_->centre_step - token.step;
  if (steps == 0) return 0;
  const double risk = track_->is_safe(token.step) ? 0 : std::min(0.5 + 0.15 * token.step, 3.0);
  return steps + 4 + risk + std::max(0, 3 - steps) * 2 + slowness;
}

/// A race against each rival, measured in squares still to go.
Outlook ChowkaBara::outlook(const Position& position) const {
  constexpr double first_capture_cost = 8;
  constexpr double throw_worth = 3;

  std::array<double, most_seats> to_go{};
  for (int seat = 0; seat < seats_; ++seat) {
    const SeatTokens& tokens = position.tokens[seat];
    for (int token = 0; token < tokens_each_; ++token) to_go[seat] += left_for(tokens[token]);
    if (position.has_captured[seat]) continue;
    // Where tokens wait at the gate, those still behind are the only chances of a capture.
    to_go[seat] +=
        first_capture_cost + (circling_ ? 0 : 2.5 * tokens[0].step + 0.8 * tokens[1].step);
  }
  const Turn& turn = position.turn;
  const double in_hand = throw_worth * (turn.owed + turn.pool.size() - 0.5);

  Outlook outlook{};
  for (int seat = 0; seat < seats_; ++seat) {
    for (int rival = seat + 1; rival < seats_; ++rival) {
      const int places_ahead = position.finished.place_of(rival) - position.finished.place_of(seat);
      double lead = to_go[rival] - to_go[seat];
      lead += (turn.seat == seat ? in_hand : 0) - (turn.seat == rival ? in_hand : 0);
      double ahead = chance_with_lead(lead / (2.6 * std::sqrt(to_go[seat] + to_go[rival] + 1)));
      if (places_ahead != 0) ahead = places_ahead > 0 ? 1 : 0;
      outlook[seat] += ahead / (seats_ - 1);
      outlook[rival] += (1 - ahead) / (seats_ - 1);
    }
  }
  return outlook;
}

}  // namespace kavade
