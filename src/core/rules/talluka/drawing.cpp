#include "rules/talluka/talluka.hpp"

namespace kavade {

Layout Talluka::layout() {
  Layout layout = Layout::grid(size, Cell::Kind::square, Layout::Piling::alone);
  for (int square = 0; square < size * size; ++square) {
    if ((rim & only(square)) != 0) layout.cells[square].kind = Cell::Kind::rim;
  }
  return layout;
}

std::vector<PlacedPiece> Talluka::pieces(const Position& position) {
  std::vector<PlacedPiece> placed;
  for (Squares left = position.occupied(); left != 0; left &= left - 1) {
    const int square = std::countr_zero(left);
    placed.push_back({Square::at(square, size).text(),
                      (position.tiles[0] & only(square)) != 0 ? 0 : 1, letter_at(position, square),
                      0, (position.fixed & only(square)) != 0});
  }
  return placed;
}

}  // namespace kavade
