#include "rules/chowka_bara/chowka_bara.hpp"

namespace kavade {

Layout ChowkaBara::layout() const {
  Layout layout = Layout::grid(track::size, Cell::Kind::square, Layout::Piling::side_by_side);
  for (int seat = 0; seat < seats_; ++seat) {
    std::vector<size_t>& way = layout.tracks.emplace_back();
    for (int step = 0; step <= track::centre_step; ++step) {
      way.push_back(square_of(seat, step));
      if (track::is_safe_step(step)) layout.cells[way.back()].kind = Cell::Kind::safe;
    }
    layout.cells[way.front()].owner = seat;
  }
  return layout;
}

std::vector<PlacedPiece> ChowkaBara::pieces(const Position& position) const {
  std::vector<PlacedPiece> placed;
  for (int seat = 0; seat < seats_; ++seat) {
    for (const int step : position.tokens[seat]) {
      placed.push_back({square_named(seat, step).text(), seat, static_cast<char>('1' + seat)});
    }
  }
  return placed;
}

std::string ChowkaBara::standing_note(const Position& position) const {
  std::vector<std::string> waiting;
  for (int seat = 0; seat < seats_; ++seat) {
    if (!position.has_captured[seat]) waiting.push_back(std::to_string(seat + 1));
  }
  if (waiting.empty()) return "";
  return (waiting.size() > 1 ? "No capture yet: seats " : "No capture yet: seat ") +
         join(waiting, ", ");
}

}  // namespace kavade
