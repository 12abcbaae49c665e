#include <fmt/format.h>

#include "rules/chowka_bara/chowka_bara.hpp"
#include "rules/turn_text.hpp"

namespace kavade {

std::string ChowkaBara::sharing_rule() const {
  return sharing_ == Sharing::safe
             ? "with share=safe a seat's tokens stand together only on safe squares"
             : "with share=inner a seat's tokens stand together only on safe squares and inside";
}

std::string ChowkaBara::explain(const Position& position, const Written& written, Code code) const {
  if (code == Code::no_such_square) return written.explain_off_board(track_->size);
  const int seat = position.turn.seat;
  const std::string mover = info.seat_name(seat);
  const std::string from = written.from.text();
  const std::string to = written.to.text();
  const std::string gate = square_named(seat, track_->outer_steps - 1).text();
  const std::string pool = pool_text(position.turn.pool);
  const Move move = move_for(position, written);
  const int steps = distance(position, move);
  switch (code) {
    case Code::empty_square: return fmt::format("{} has no token on {}: it is empty", mover, from);
    case Code::not_your_piece:
      return fmt::format("the token on {} is {}'s, and it is {}'s turn", from,
                         info.seat_name(owner_of(position, written.from)), mover);
    case Code::out_of_play:
      return fmt::format("a token that has reached the centre, {}, stays there", from);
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
      return track_->is_safe(move.to)
                 ? fmt::format("x marks a capture, but {} is a safe square", to)
                 : fmt::format("x marks a capture, but there is no rival token on {}", to);
    case Code::no_sharing:
      return fmt::format("{} already has a token on {}, and {}", mover, to, sharing_rule());
    case Code::no_pairs: return "P marks the move of a pair, and this game is played without pairs";
    case Code::pair_on_outer_ring:
      return fmt::format("{} is on the outer ring, and tokens pair only on an inner one", from);
    case Code::not_a_pair:
      return fmt::format("a pair is two tokens on one square, and {} has only one on {}", mover,
                         from);
    case Code::split_pair:
      return fmt::format(
          "the tokens on {} are a pair, which moves only as one, by half of an even "
          "throw; its move is written with a P, as P{}-{}",
          from, from, to);
    case Code::blocked_by_pair:
      return fmt::format(
          "with pairs=block, a single token may land on the rival pair on {}, but "
          "not pass over it",
          square_named(seat, blocked_step(position, move).value_or(0)).text());
    case Code::single_takes_pair:
      return fmt::format(
          "x marks a capture, but only a pair can capture the pair on {}; a single "
          "token stands beside it",
          to);
    case Code::pair_distance:
      if (steps <= 0) break;
      return fmt::format(
          "a pair goes half of an even throw: {} to {} is {}, which takes a throw "
          "of {}, and {} has {} to spend",
          from, to, counted(steps, "step"), 2 * steps, mover, pool);
    default: break;
  }
  if (steps <= 0) return fmt::format("{} is not ahead of {} on {}'s track", to, from, mover);
  return fmt::format(
      "{} to {} is {} on {}'s track, and it has {} to spend{}", from, to, counted(steps, "step"),
      mover, pool, position.turn.pool.size() > 1 ? "; each throw is written as its own move" : "");
}

}  // namespace kavade
