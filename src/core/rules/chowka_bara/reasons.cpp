#include <fmt/format.h>

#include "rules/chowka_bara/chowka_bara.hpp"
#include "rules/turn_text.hpp"

namespace kavade {

std::string ChowkaBara::explain(const Position& position, const Written& written, Code code) const {
  if (code == Code::no_such_square) return written.explain_off_board(track::size);
  const int seat = position.turn.seat;
  const std::string mover = info.seat_name(seat);
  const std::string from = written.from.text();
  const std::string to = written.to.text();
  const std::string gate = square_named(seat, track::outer_steps - 1).text();
  const std::string pool = pool_text(position.turn.pool);
  const int steps = distance(position, make_move(step_of(seat, written.from.index(track::size)),
                                                 step_of(seat, written.to.index(track::size))));
  switch (code) {
    case Code::empty_square: return fmt::format("{} has no token on {}: it is empty", mover, from);
    case Code::not_your_piece:
      return fmt::format("the token on {} is {}'s, and it is {}'s turn", from,
                         info.seat_name(owner_of(position, written.from)), mover);
    case Code::out_of_play: return "a token that has reached the centre, c3, stays there";
    case Code::no_capture_yet:
      return fmt::format(
          "{} has made no capture yet, so its tokens stay on the outer ring{}", mover,
          circling_ ? " and go round again" : ", and with gate=wait stop at " + gate);
    case Code::must_turn_inside:
      return fmt::format("{} has captured, so past {} its tokens turn inside, not round again",
                         mover, gate);
    case Code::exact_count:
      return fmt::format(
          "the centre takes an exact count: the token on {} needs {}, and {} has {} to spend", from,
          steps, mover, pool);
    case Code::false_capture:
      return track::is_safe_step(step_of(seat, written.to.index(track::size)))
                 ? fmt::format("x marks a capture, but {} is a safe square", to)
                 : fmt::format("x marks a capture, but there is no rival token on {}", to);
    default: break;
  }
  if (steps <= 0) return fmt::format("{} is not ahead of {} on {}'s track", to, from, mover);
  return fmt::format(
      "{} to {} is {} on {}'s track, and it has {} to spend{}", from, to, counted(steps, "step"),
      mover, pool, position.turn.pool.size() > 1 ? "; each throw is written as its own move" : "");
}

}  // namespace kavade
