#include "rules/chowka_bara/chowka_bara.hpp"

namespace kavade {

Layout ChowkaBara::layout() const {
  Layout layout = Layout::grid(track_->size, Cell::Kind::square, Layout::Piling::side_by_side);
  for (int seat = 0; seat < seats_; ++seat) {
    std::vector<size_t>& way = layout.tracks.emplace_back();
    for (int step = 0; step <= track_->centre_step; ++step) {
      way.push_back(square_of(seat, step));
      if (track_->is_safe(step)) layout.cells[way.back()].kind = Cell::Kind::safe;
    }
    layout.cells[way.front()].owner = seat;
  }
  return layout;
}

std::vector<PlacedPiece> ChowkaBara::pieces(const Position& position) const {
  std::vector<PlacedPiece> placed;
  for (int seat = 0; seat < seats_; ++seat) {
    for_each_piece(position.tokens[seat], [&](TokenPlace piece) {
      placed.push_back({.cell = square_named(seat, piece.step).text(),
                        .seat = seat,
                        .letter = static_cast<char>('1' + seat),
                        .is_pair = piece.is_paired});
    });
  }
  return placed;
}

std::string ChowkaBara::standing_note(const Position& position,
                                      std::span<const std::string> names) const {
  std::vector<std::string> waiting;
  for (int seat = 0; seat < seats_; ++seat) {
    if (!position.has_captured[seat])
      waiting.push_back(names.empty() ? std::to_string(seat + 1) : names[seat]);
  }
  if (waiting.empty()) return "";
  const char* seats = waiting.size() > 1 ? "seats " : "seat ";
  return "No capture yet: " + std::string(names.empty() ? seats : "") + join(waiting, ", ");
}

}  // namespace kavade
