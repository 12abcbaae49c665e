// Where the pieces of any game stand, and which of them an action moves. Pictures, the detailed
// JSON and Python all take their pieces from here.

#pragma once

#include "rules/state.hpp"

namespace kavade {

/// For each cell of the state's layout, its pieces from the bottom up.
std::vector<std::vector<PlacedPiece>> piles_of(const State& state, const Layout& layout);

struct StackedPiece : PlacedPiece {
  int level;  ///< How many pieces are below it in its cell.
};

/// Lists the piles one after another, with each pair as its two tokens.
std::vector<StackedPiece> stacked_pieces(const State& state, const Layout& layout);

/// A piece that an action takes from one cell to another. The hand's name is empty.
struct MovedPiece {
  PlacedPiece piece;  ///< As it stood before.
  std::string to;
};

/// The mover's piece first, then any that it pushed, and then any that were sent home.
std::vector<MovedPiece> moved_pieces(const State& before, Action action);

}  // namespace kavade
