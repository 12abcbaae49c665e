#include <algorithm>

#include "rules/singhasan/singhasan.hpp"

namespace kavade {

/// The loop runs anticlockwise round a rectangle from its bottom left. An odd path leaves a gap.
Layout Singhasan::layout() const {
  const int half_way = (path_ + 1) / 2;
  const int rows = std::max(3, (half_way + 2) * 3 / 7);
  const int columns = half_way + 2 - rows;
  Layout layout{columns, rows, Layout::Piling::stacked, false};
  for (int index = 0; index < path_; ++index) {
    const int along = index % half_way;
    const double x = std::min(along, columns - 1);
    const double y = rows - 1 - (along - x);
    const bool returning = index >= half_way;
    layout.cells.push_back({Cell::Kind::square, square_name(index + 1),
                            returning ? columns - 1 - x : x, returning ? rows - 1 - y : y});
  }
  const bool trays_fit_inside = rows >= 5;
  const double tray_width = std::min(2.2, (columns - (trays_fit_inside ? 2.9 : 0.3)) / 2);
  for (int seat = seats() - 1; seat >= 0; --seat) {
    layout.cells[square_of(1, seat) - 1].owner = seat;
    const double y = trays_fit_inside ? rows / 2.0 + 0.15 - 1.3 * seat : rows + 0.25 + 1.2 * seat;
    layout.cells.push_back(
        {Cell::Kind::tray, "Start", columns / 2.0 - 0.15 - tray_width, y, seat, tray_width});
    layout.cells.push_back({Cell::Kind::tray, "End", columns / 2.0 + 0.15, y, seat, tray_width});
  }
  for (int seat = 0; seat < seats(); ++seat) {
    std::vector<size_t>& track = layout.tracks.emplace_back();
    for (int step = 1; step <= path_; ++step) track.push_back(square_of(step, seat) - 1);
  }
  return layout;
}

std::vector<PlacedPiece> Singhasan::pieces(const Position& position) {
  std::vector<PlacedPiece> placed;
  for (int size = 0; size < sizes; ++size) {
    const int lower = (position.on_twin & only(piece_of(size, 0))) != 0 ? 1 : 0;
    for (const int seat : {lower, 1 - lower}) {
      placed.push_back(
          {square_name(position.squares[piece_of(size, seat)]), seat, "PCS"[size], size});
    }
  }
  return placed;
}

}  // namespace kavade
