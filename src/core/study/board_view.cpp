#include "study/board_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "rules/turn_text.hpp"

namespace kavade {

BoardView BoardView::after(Action action) const {
  BoardView next = *this;
  next.drawings.clear();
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

std::string BoardView::status(const std::vector<std::string>& names) const {
  if (state->is_over()) {
    return fmt::format("{} ({})",
                       state->places().winner(state->seats())
                           ? state->ending_text(names)
                           : "No player can move, so it is a tie",
                       state->provisional_result().text());
  }
  const Turn& turn = state->turn();
  const std::string mover = names.empty() ? state->seat_name() : names[state->seat()];
  if (turn.pool.empty()) return mover + (turn.owed > 0 ? " to throw" : " to play");
  if (turn.owed > 0)
    return fmt::format("{} to throw again, holding {}", mover, pool_text(turn.pool));
  return fmt::format("{} to spend {}", mover, pool_text(turn.pool));
}

std::string BoardView::captures() const {
  if (!last_move || last_move->parts.captured.empty()) return "";
  const std::vector<std::string>& captured = last_move->parts.captured;
  // In a game without colours, a captured token is named only by its seat's number.
  if (!state->game().colours[0].empty()) return "Captured: " + join(captured, ", ");
  std::vector<std::string> losses;
  for (auto first = captured.begin(); first != captured.end();) {
    const auto count = std::count(first, captured.end(), *first);
    losses.push_back(
        fmt::format("{} of seat {}", counted(static_cast<uint64_t>(count), "token"), *first));
    first += count;
  }
  return "Captured: " + join(losses, ", ");
}

std::vector<std::vector<PlacedPiece>> BoardView::piles(const Layout& layout) const {
  std::vector<std::vector<PlacedPiece>> piles(layout.cells.size());
  for (const PlacedPiece& piece : state->pieces())
    piles[layout.find(piece.cell, piece.seat)].push_back(piece);
  return piles;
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
