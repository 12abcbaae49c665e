// The index function of Singhasan's tablebase, shared by the solver that fills a table and by the
// ExactTable that reads it.

#pragma once

#include "rules/singhasan/singhasan.hpp"

namespace kavade {

/// Where each Singhasan position with a throw owed has its slot in a table.
///
/// A position is seen from the mover's side, as a pair of steps for each size: the mover's, then
/// the other's. Two equal pieces on one square have the mover's on top, and after all those pairs
/// comes one for each square with the mover's beneath. The Soldiers' pairs make a grid, and there
/// is a grid for each pair of Princes and pair of Commanders.
class TableLayout {
 public:
  using Position = Singhasan::Position;
  static constexpr int soldier = Singhasan::sizes - 1;

  explicit TableLayout(const Singhasan& rules) : rules_(rules) {}

  const Singhasan& rules() const { return rules_; }

  /// Whether the seats can change places, so that one's slots serve both.
  bool is_symmetric() const { return rules_.offset() == 0; }

  /// A Soldier on End has ended the game, so it has one step fewer.
  size_t steps(int size) const { return rules_.end_step() + (size == soldier ? 0 : 1); }
  size_t pairs(int size) const { return steps(size) * steps(size) + rules_.path(); }
  uint64_t slots() const {
    return uint64_t{is_symmetric() ? 1U : 2U} * pairs(0) * pairs(1) * pairs(soldier);
  }

  size_t pair_of(const Position& position, int size) const {
    const int own = Singhasan::piece_of(size, position.turn.seat);
    const int other = Singhasan::twin_of(own);
    if ((position.on_twin & Singhasan::only(other)) != 0)
      return steps(size) * steps(size) + position.squares[own] - 1;
    return rules_.step_of(position, own) * steps(size) + rules_.step_of(position, other);
  }

  /// The first slot of the position's grid.
  size_t grid_of(const Position& position) const {
    const size_t side = is_symmetric() ? 0 : position.turn.seat;
    return ((side * pairs(0) + pair_of(position, 0)) * pairs(1) + pair_of(position, 1)) *
           pairs(soldier);
  }

  size_t slot_of(const Position& position) const {
    return grid_of(position) + pair_of(position, soldier);
  }

 private:
  Singhasan rules_;
};

}  // namespace kavade
