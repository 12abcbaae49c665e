#include "rules/singhasan/singhasan.hpp"

namespace kavade {

/// A race, measured in squares still to go.
Outlook Singhasan::outlook(const Position& position) const {
  constexpr double exact_count_cost = 7;
  constexpr double kept_past_own_piece = 0.7;
  constexpr double kept_past_rival_piece = 0.8;
  constexpr double blocked_cost = 2;
  constexpr double throw_worth = 2;

  std::array<double, 2> to_go{};
  for (int piece = 0; piece < piece_count; ++piece) {
    const int seat = seat_of(piece);
    const int step = step_of(position, piece);
    if (step == end_step()) continue;
    // Progress counts for less while a bigger piece, of either side, has yet to pass.
    double progress = step;
    for (int bigger = 0; size_of(bigger) < size_of(piece); ++bigger) {
      if (step_of(position, bigger) > step_of(position.squares[piece], seat_of(bigger))) continue;
      progress *= seat_of(bigger) == seat ? kept_past_own_piece : kept_past_rival_piece;
    }
    to_go[seat] += path_ - progress + exact_count_cost;
    const bool blocked = step > 0 && above(position, stack_of(position, piece), piece) != 0;
    if (blocked) to_go[seat] += blocked_cost;
  }
  const double spread = 2.6 * std::sqrt(to_go[0] + to_go[1]);
  to_go[position.turn.seat] -= throw_worth;
  return outlook_for_two((to_go[1] - to_go[0]) / spread);
}

}  // namespace kavade
