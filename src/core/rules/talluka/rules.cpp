#include "rules/talluka/talluka.hpp"

namespace kavade {

void Talluka::add_moves(const Position& position, ActionList& list) const {
  find_push(position, [&](Move move) {
    list.add(Action::moving(move));
    return false;
  });
}

bool Talluka::can_move(const Position& position) const {
  return find_push(position, [](Move /*move*/) { return true; });
}

bool Talluka::is_dead(const Position& position) const {
  Position passed = position;
  pass(passed);
  return !can_move(position) && !can_move(passed);
}

Places Talluka::places(const Position& position) {
  // The seat to play is the opponent of whoever pushed, and so wins a double four.
  for (const int seat : {static_cast<int>(position.turn.seat), 1 - position.turn.seat}) {
    if (fours(position.tiles[seat]) != 0) return Places::won_by(seat);
  }
  return {};
}

}  // namespace kavade
