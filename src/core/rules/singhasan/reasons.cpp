#include <fmt/format.h>

#include "rules/singhasan/singhasan.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

std::string piece_names(Singhasan::Pieces pieces) {
  std::vector<std::string> names;
  for (; pieces != 0; pieces &= pieces - 1) {
    names.push_back(Singhasan::piece_name(std::countr_zero(pieces)));
  }
  return join_list(names, "and");
}

std::string why_not_rule_of_eight(const std::string& subject, int thrown, bool covered,
                                  bool one_step) {
  if (thrown != 8) return fmt::format("^ marks the Rule of 8, but the throw is {}", thrown);
  if (!covered) return "the Rule of 8 frees a lower piece, and " + subject + " is not under any";
  if (!one_step) return "the Rule of 8 moves " + subject + " exactly 1";
  return "the Rule of 8 frees only the lowest of a side's pieces at the top of a stack, and " +
         subject + " is not the lowest";
}

}  // namespace

std::string Singhasan::explain(const Position& position, const Written& written, Code code) const {
  const int seat = position.turn.seat;
  const int piece = piece_of(written.size, seat);
  const int thrown = position.turn.pool.smallest();
  const Move move = make_move(step_of(position, piece), step_of(written.square, seat), piece);
  const std::string subject = piece_name(piece) + " on " + square_name(position.squares[piece]);
  const std::string target = square_name(written.square);
  const Pieces over = above(position, stack_of(position, piece), piece);
  switch (code) {
    case Code::no_such_square:
      return fmt::format("there is no square {}: the path runs from 1 to {}, and End is written E",
                         written.square, path_);
    case Code::wrong_origin:
      return fmt::format("{} is on {}, not on {}", piece_name(piece),
                         square_name(position.squares[piece]), square_name(written.origin));
    case Code::out_of_play: return piece_name(piece) + " has reached End and is out of play";
    case Code::blocked_piece: return subject + " is blocked by " + piece_names(over);
    case Code::entry_order:
      return subject + " is under " + piece_names(over) +
             ": with entry=top, the smallest piece on Start enters first";
    case Code::rule_of_eight:
      return why_not_rule_of_eight(subject, thrown, over != 0, move.to == move.from + 1);
    case Code::exact_count:
      return fmt::format("End takes an exact count: {} needs {}, and the throw is {}", subject,
                         end_step() - move.from, thrown);
    case Code::end_order:
      return fmt::format("{} cannot go onto End before {}: the order is Prince, Commander, Soldier",
                         piece_name(piece), piece_name(piece - 2));
    case Code::false_capture:
      return fmt::format("x marks a capture, but {} captures nothing on {}", piece_name(piece),
                         target);
    case Code::wrong_stack:
      return fmt::format("the stack on {} is then {}, bottom first, not {}", target,
                         stack_after(position, move).view(), written.stack.substr(0, 20));
    default: break;
  }
  if (move.from + thrown > end_step()) {
    return fmt::format("a throw of {} would take {} past End, not to {}", thrown, subject, target);
  }
  return fmt::format("a throw of {} takes {} to {}, not to {}", thrown, subject,
                     square_name(square_of(move.from + thrown, seat)), target);
}

}  // namespace kavade
