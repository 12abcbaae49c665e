#include "rules/talluka/talluka.hpp"

namespace kavade {

namespace {

/// Offers each legal push until `stop` says so, and returns whether it did.
template <class Stop>
bool find_push(const Talluka& rules, const Talluka::Position& position, Stop stop) {
  const Talluka::Squares own = position.tiles[position.turn.seat];
  const Talluka::Squares all = position.occupied();
  // Only a tile with another just ahead, and none just behind, is worth asking about.
  const auto offer = [&](Talluka::Squares ahead, Talluka::Squares behind, int step) {
    for (Talluka::Squares pushers = own & ahead & ~behind; pushers != 0; pushers &= pushers - 1) {
      const int from = std::countr_zero(pushers);
      const Move move = make_move(from, from + step);
      if (rules.check(position, move) == Code::none && stop(move)) return true;
    }
    return false;
  };
  const Talluka::Squares east = (all >> 1U) & ~Talluka::last_file;
  const Talluka::Squares west = (all << 1U) & ~Talluka::first_file;
  return offer(east, west, 1) || offer(west, east, -1) ||
         offer(all >> 8U, all << 8U, Talluka::size) || offer(all << 8U, all >> 8U, -Talluka::size);
}

}  // namespace

void Talluka::add_moves(const Position& position, ActionList& list) const {
  find_push(*this, position, [&](Move move) {
    list.add(Action::moving(move));
    return false;
  });
}

bool Talluka::can_move(const Position& position) const {
  return find_push(*this, position, [](Move /*move*/) { return true; });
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
