#include "study/view.hpp"

#include <fmt/core.h>

#include "rules/turn_text.hpp"

namespace kavade {

View View::after(Action action) const {
  View next = *this;
  next.state = state->after(action);
  if (action.is_throw()) {
    next.last_throw = action.value;
    next.thrower = state->seat();
  } else if (action.is_move()) {
    next.last_move = {state->parts(action.move), state->seat()};
  } else {
    next.last_move.reset();
  }
  return next;
}

std::string View::status() const {
  if (state->is_over()) {
    std::string ending = fmt::format("{} ({})", state->ending(), state->standing().text());
    if (ending.starts_with("no")) ending.front() = 'N';
    return ending;
  }
  const Turn& turn = state->turn();
  const std::string mover = state->seat_name();
  if (turn.pool.empty()) return mover + (turn.owed > 0 ? " to throw" : " to play");
  if (turn.owed > 0)
    return fmt::format("{} to throw again, holding {}", mover, pool_text(turn.pool));
  return fmt::format("{} to spend {}", mover, pool_text(turn.pool));
}

std::string View::captures() const {
  if (!last_move || last_move->parts.captured.empty()) return "";
  const std::vector<std::string>& captured = last_move->parts.captured;
  if (!is_digit(captured.front().front())) return "Captured: " + join(captured, ", ");
  return fmt::format("Captured: {} of seat {}", counted(captured.size(), "token"),
                     captured.front());
}

std::vector<std::vector<PlacedPiece>> View::piles(const Layout& layout) const {
  std::vector<std::vector<PlacedPiece>> piles(layout.cells.size());
  for (const PlacedPiece& piece : state->pieces())
    piles[layout.find(piece.cell, piece.seat)].push_back(piece);
  return piles;
}

}  // namespace kavade
