#include "rules/teen_goti/teen_goti.hpp"

namespace kavade {

Layout TeenGoti::layout() {
  Layout layout = Layout::grid(size, Cell::Kind::point, Layout::Piling::alone);
  for (const auto& [first, middle, last] : lines) layout.lines.emplace_back(first, last);
  for (int seat = 0; seat < seats(); ++seat) {
    layout.cells.push_back({Cell::Kind::tray, "", 1.55 * seat, size + 0.3, seat, 1.45});
  }
  return layout;
}

std::vector<PlacedPiece> TeenGoti::pieces(const Position& position) {
  std::vector<PlacedPiece> placed;
  for (int seat = 0; seat < seats(); ++seat) {
    const char letter = info.colours[seat].front();
    placed.insert(placed.end(), position.in_hand(seat), {"", seat, letter});
    for (int point = 0; point < point_count; ++point) {
      if ((position.tokens[seat] & only(point)) == 0) continue;
      placed.push_back({Square::at(point, size).text(), seat, letter});
    }
  }
  return placed;
}

}  // namespace kavade
