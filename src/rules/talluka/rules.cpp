#include "rules/talluka/talluka.hpp"

namespace kavade {

void Talluka::add_moves(const Position& position, ActionList& list) const {
  const Squares own = position.tiles[position.turn.seat];
  const Squares all = position.occupied();
  // Only a tile with another next to it is worth asking about.
  const auto offer = [&](Squares pushers, int step) {
    for (; pushers != 0; pushers &= pushers - 1) {
      const int from = std::countr_zero(pushers);
      const Move move = make_move(from, from + step);
      if (check(position, move) == Code::none) list.add(Action::moving(move));
    }
  };
  offer(own & (all >> 1U) & ~last_file, 1);
  offer(own & (all << 1U) & ~first_file, -1);
  offer(own & (all >> 8U), size);
  offer(own & (all << 8U), -size);
}

bool Talluka::is_dead(const Position& position) const {
  Position trial = position;
  for (int seat = 0; seat < seats(); ++seat, pass(trial)) {
    ActionList list;
    add_moves(trial, list);
    if (!list.empty()) return false;
  }
  return true;
}

Places Talluka::places(const Position& position) {
  // The seat to play is the opponent of whoever pushed, and so wins a double four.
  for (const int seat : {static_cast<int>(position.turn.seat), 1 - position.turn.seat}) {
    if (fours(position.tiles[seat]) != 0) return Places::won_by(seat);
  }
  return {};
}

}  // namespace kavade
