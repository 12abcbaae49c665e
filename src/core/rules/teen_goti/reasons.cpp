#include <fmt/format.h>

#include "rules/teen_goti/teen_goti.hpp"

namespace kavade {

std::string TeenGoti::explain(const Position& position, const Written& written, Code code) {
  const int seat = position.turn.seat;
  const std::string_view mover = info.colours[seat];
  const std::string from = written.from.text();
  const std::string to = written.to.text();
  switch (code) {
    case Code::no_such_square: return written.explain_off_board(size);
    case Code::all_placed:
      return fmt::format("{} has placed all three tokens and must now step one, written as a1-a2",
                         mover);
    case Code::centre_barred: return "with centre=barred, the game's first token may not go on b2";
    case Code::must_place:
      return fmt::format("{} still has {} in hand, and must place all three before moving one",
                         mover, counted(position.in_hand(seat), "token"));
    case Code::empty_square: return fmt::format("{} has no token on {}: it is empty", mover, from);
    case Code::not_your_piece:
      return fmt::format("the token on {} is {}'s, and it is {}'s turn", from,
                         info.colours[1 - seat], mover);
    case Code::not_adjacent:
      return fmt::format("a token steps along a line to the next point, and {} is not next to {}",
                         to, from);
    case Code::false_capture: return "x marks a capture, and Teen Goti has none";
    default:
      return fmt::format(
          "{} already holds {}'s token, and a token goes only on an empty point", to,
          info.colours[(position.tokens[0] & only(written.to.index(size))) != 0 ? 0 : 1]);
  }
}

}  // namespace kavade
