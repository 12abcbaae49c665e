#include "rules/teen_goti/teen_goti.hpp"

namespace kavade {

/// A line that the mover can complete now, or else the lines that each side has to itself.
Outlook TeenGoti::outlook(const Position& position) const {
  const int mover = position.turn.seat;
  ActionList moves;
  add_moves(position, moves);
  for (const Action action : moves) {
    Position next = position;
    play(next, action.move);
    if (next.turn.ended) return outlook_for_two(mover == 0 ? 5 : -5);
  }
  int lead = 0;
  for (const auto& [a, b, c] : lines) {
    const Points line = only(a) | only(b) | only(c);
    const int green = std::popcount(position.tokens[0] & line);
    const int red = std::popcount(position.tokens[1] & line);
    if (green == 0 || red == 0) lead += green * green - red * red;
  }
  return outlook_for_two(lead / 10.0);
}

}  // namespace kavade
