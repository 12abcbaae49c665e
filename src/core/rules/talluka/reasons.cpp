#include <fmt/format.h>

#include "rules/talluka/talluka.hpp"

namespace kavade {

std::string Talluka::explain(const Position& position, const Written& written, Code code) {
  const int seat = position.turn.seat;
  const std::string_view mover = info.colours[seat];
  const std::string_view rival = info.colours[1 - seat];
  const std::string from = written.from.text();
  const std::string to = written.to.text();
  switch (code) {
    case Code::no_such_square: return written.explain_off_board(size);
    case Code::not_a_push:
      return fmt::format("a push goes one square along a row or column, and {} is not next to {}",
                         to, from);
    case Code::empty_square: return fmt::format("{} has no idea on {}: it is empty", mover, from);
    case Code::not_your_piece:
      return fmt::format("the idea on {} is {}'s, and it is {}'s turn", from, rival, mover);
    case Code::false_capture: return "x marks a capture, and Talluka has none";
    default: break;
  }
  const Move move = make_move(written.from.index(size), written.to.index(size));
  const Push push = survey(position, move);
  const auto first_of = [](Squares set) { return Square::at(std::countr_zero(set), size).text(); };
  const std::string_view line = written.from.rank == written.to.rank ? "row" : "column";
  switch (code) {
    case Code::not_outermost:
      return fmt::format(
          "only the outermost idea of a {} pushes, away from its end, and {} has {} behind it",
          line, from, first_of(push.behind));
    case Code::not_nearer_end: {
      const int step = move.to - move.from;
      const int farthest = step > 0 ? highest(push.nearer) : std::countr_zero(push.nearer);
      const int own_gap = std::popcount(talluka::sight_of(move).behind);
      const int far_gap = size - 1 - own_gap - (farthest - move.from) / step;
      return fmt::format(
          "only the nearer end of a {} pushes: {} is {} from its end, and {} is {} from the other",
          line, from, counted(own_gap, "square"), first_of(only(farthest)), far_gap);
    }
    case Code::nothing_to_push:
      return fmt::format("the idea on {} has nothing to push: {} is empty", from, to);
    case Code::fixed_idea:
      return fmt::format("the chain holds {}'s fixed idea on {}, which {} may not push", rival,
                         first_of(push.chain & position.fixed & position.tiles[1 - seat]), mover);
    case Code::off_the_board:
      return fmt::format("the chain ahead of {} reaches the edge, and no idea may leave the board",
                         from);
    default:
      return fmt::format("with rim=closed no push may fill {}, which is outside the central 6x6",
                         first_of(push.beyond));
  }
}

}  // namespace kavade
