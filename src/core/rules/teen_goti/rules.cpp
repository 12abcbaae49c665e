#include "rules/teen_goti/teen_goti.hpp"

namespace kavade {

void TeenGoti::add_moves(const Position& position, ActionList& list) const {
  const Points empty = (only(point_count) - 1) & ~position.occupied();
  const Points sources = position.tokens[position.turn.seat] | only(hand);
  for (Points from = sources; from != 0; from &= from - 1) {
    for (Points to = empty; to != 0; to &= to - 1) {
      const Move move = make_move(std::countr_zero(from), std::countr_zero(to));
      if (check(position, move) == Code::none) list.add(Action::moving(move));
    }
  }
}

Places TeenGoti::places(const Position& position) {
  for (int seat = 0; seat < seats(); ++seat) {
    if (is_line(position.tokens[seat])) return Places::won_by(seat);
  }
  return {};
}

}  // namespace kavade
