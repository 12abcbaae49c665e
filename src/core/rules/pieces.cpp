#include "rules/pieces.hpp"

#include <algorithm>
#include <cassert>

namespace kavade {

std::vector<std::vector<PlacedPiece>> piles_of(const State& state, const Layout& layout) {
  std::vector<std::vector<PlacedPiece>> piles(layout.cells.size());
  for (const PlacedPiece& piece : state.pieces())
    piles[layout.find(piece.cell, piece.seat)].push_back(piece);
  return piles;
}

std::vector<StackedPiece> stacked_pieces(const State& state, const Layout& layout) {
  std::vector<StackedPiece> stacked;
  for (const std::vector<PlacedPiece>& pile : piles_of(state, layout)) {
    int level = 0;
    for (const PlacedPiece& piece : pile) {
      stacked.push_back({piece, level++});
      if (piece.is_pair) stacked.push_back({piece, level++});
    }
  }
  return stacked;
}

std::vector<MovedPiece> moved_pieces(const State& before, Action action) {
  std::vector<PlacedPiece> old = before.pieces();
  std::vector<PlacedPiece> now = before.after(action)->pieces();
  std::vector<MovedPiece> moved;
  const auto are_alike = [](const PlacedPiece& one, const PlacedPiece& other) {
    return one.seat == other.seat && one.letter == other.letter;
  };
  const auto take = [&](std::vector<PlacedPiece>& pieces, const PlacedPiece& like,
                        const std::string& cell) {
    const auto found = std::ranges::find_if(pieces, [&](const PlacedPiece& piece) {
      return piece.cell == cell && are_alike(piece, like);
    });
    if (found == pieces.end()) return false;
    pieces.erase(found);
    return true;
  };
  // Where pieces cannot share a square, one that lands on another pushes it the same way.
  const Layout layout = before.layout();
  if (action.is_move() && layout.piling == Layout::Piling::alone) {
    const MoveParts parts = before.parts(action.move);
    const size_t from = layout.find(parts.from, before.seat());
    const size_t step = layout.find(parts.to, before.seat()) - from;
    for (size_t cell = from; !parts.from.empty(); cell += step) {
      const auto piece = std::ranges::find(old, layout.cells[cell].name, &PlacedPiece::cell);
      if (piece == old.end()) return moved;
      moved.push_back({*piece, layout.cells[cell + step].name});
    }
  }
  // Otherwise the pieces that differ are matched up, with each pair counted as its two tokens.
  for (std::vector<PlacedPiece>* pieces : {&old, &now}) {
    for (size_t index = pieces->size(); index-- > 0;) {
      if ((*pieces)[index].is_pair) pieces->push_back(PlacedPiece((*pieces)[index]));
    }
  }
  std::erase_if(old, [&](const PlacedPiece& piece) { return take(now, piece, piece.cell); });
  for (const PlacedPiece& piece : old) {
    const auto arrived = std::ranges::find_if(
        now, [&](const PlacedPiece& other) { return are_alike(piece, other); });
    assert(arrived != now.end());
    moved.push_back({piece, arrived->cell});
    now.erase(arrived);
  }
  if (action.is_move()) {
    const std::string from = before.parts(action.move).from;
    std::stable_partition(moved.begin(), moved.end(), [&](const MovedPiece& each) {
      return each.piece.cell == from && each.piece.seat == before.seat();
    });
  }
  return moved;
}

}  // namespace kavade
