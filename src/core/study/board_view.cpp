#include "study/board_view.hpp"

#include <fmt/format.h>

#include <algorithm>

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
                           : tr("No player can move, so it is a tie"),
                       state->provisional_result().text());
  }
  const Turn& turn = state->turn();
  const std::string mover = names.empty() ? state->seat_name() : names[state->seat()];
  if (turn.pool.empty())
    return tr(turn.owed > 0 ? translatable("{seat} to throw") : translatable("{seat} to play"),
              {{"seat", mover}});
  return tr(turn.owed > 0 ? translatable("{seat} to throw again, holding {throws}")
                          : translatable("{seat} to spend {throws}"),
            {{"seat", mover}, {"throws", pool_text(turn.pool)}});
}

std::string BoardView::captures() const {
  if (!last_move || last_move->parts.captured.empty()) return "";
  const std::vector<std::string>& captured = last_move->parts.captured;
  // In a game without colours, a captured token is named only by its seat's number.
  if (!state->game().colours[0].empty())
    return tr("Captured: {pieces}", {{"pieces", join(captured, ", ")}});
  std::vector<std::string> losses;
  for (auto first = captured.begin(); first != captured.end();) {
    const auto count = std::count(first, captured.end(), *first);
    losses.push_back(trn("{count} token of seat {number}", "{count} tokens of seat {number}",
                         static_cast<uint64_t>(count), {{"number", *first}}));
    first += count;
  }
  return tr("Captured: {pieces}", {{"pieces", join(losses, ", ")}});
}

}  // namespace kavade
