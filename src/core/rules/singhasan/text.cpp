// Singhasan Sangram's move text, position text and error messages.

#include <fmt/format.h>

#include "rules/singhasan/singhasan.hpp"
#include "rules/turn_text.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

using Board = Singhasan::Position;

template <class Text>
void write_square(Text& out, int square) {
  if (square == Singhasan::end_square) {
    out += 'E';
  } else {
    if (square >= 10) out += static_cast<char>('0' + square / 10);
    out += static_cast<char>('0' + square % 10);
  }
}

/// Puts `piece` on a stack that is being read from the bottom up.
MaybeRefusal stack_up(Board& board, int piece, int square) {
  const Singhasan::Pieces below = Singhasan::pieces_on(board, square);
  const auto name = [&] { return Singhasan::piece_name(piece); };
  if (board.squares[piece] != Singhasan::start_square)
    return impossible_position(name() + " is named twice");
  if (square != Singhasan::end_square) {
    if ((below & Singhasan::smaller_than(piece)) != 0) {
      return impossible_position(
          fmt::format("{} is on a smaller piece on {}, which it would have captured; "
                      "a stack is written bottom first",
                      name(), square));
    }
    if (Singhasan::captures(board, piece, square) != 0) {
      return impossible_position(
          fmt::format("the stack on {} has a sandwich in it, made by {}", square, name()));
    }
    if ((below & Singhasan::only(Singhasan::twin_of(piece))) != 0)
      board.on_twin |= Singhasan::only(piece);
  }
  board.squares[piece] = static_cast<uint8_t>(square);
  return std::nullopt;
}

MaybeRefusal read_stack(Board& board, std::string_view text, int path) {
  const size_t equals = text.find('=');
  const auto square =
      static_cast<int>(parse_unsigned(text.substr(0, equals)).value_or(Singhasan::end_square));
  if (square != Singhasan::end_square) {
    if (square < 1 || square > path) {
      return impossible_position(
          fmt::format("there is no square {} on a path of {}", square, path));
    }
    if (Singhasan::pieces_on(board, square) != 0)
      return impossible_position(fmt::format("square {} is named twice", square));
  }
  for (std::string_view pieces = text.substr(equals + 1); !pieces.empty();) {
    const std::string_view piece = take_item(pieces, '/');
    const int seat = to_lower(piece[0]) == 'd' ? 1 : 0;
    if (auto refusal =
            stack_up(board, Singhasan::piece_of(Singhasan::size_named(piece[1]), seat), square))
      return refusal;
  }
  return std::nullopt;
}

std::string piece_names(Singhasan::Pieces pieces) {
  std::vector<std::string> names;
  for (; pieces != 0; pieces &= pieces - 1)
    names.push_back(Singhasan::piece_name(std::countr_zero(pieces)));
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

std::string Singhasan::piece_name(int piece) {
  return fmt::format("{}'s {}", info.colours[seat_of(piece)], size_name(piece));
}

std::string Singhasan::square_name(int square) {
  if (square == start_square) return "Start";
  if (square == end_square) return "End";
  ShortText<4> text;
  write_square(text, square);
  return std::string(text.view());
}

void Singhasan::write_stack(PositionText& out, const Position& position, Pieces stack) {
  while (stack != 0) {
    int piece = std::countr_zero(stack);
    if ((position.on_twin & only(piece)) != 0) piece = twin_of(piece);
    if ((stack & only(piece)) == 0) piece = twin_of(piece);
    stack &= ~only(piece);
    out += short_name(piece);
    if (stack != 0) out += '/';
  }
}

[[gnu::flatten]] PositionText Singhasan::stack_after(const Position& position, Move move) const {
  Position after = position;
  play(after, move);
  const int square = after.squares[move.piece];
  const Pieces counted = square == end_square ? side(seat_of(move.piece)) : ~Pieces{0};
  PositionText text;
  write_stack(text, after, pieces_on(after, square) & counted);
  return text;
}

bool Singhasan::lands_as(const Position& position, Move move, std::string_view stack) const {
  const PositionText text = stack_after(position, move);
  const std::string_view truth = text.view();
  // Pieces on End are not stacked, so a move there may name the piece alone or its side's whole
  // pile.
  const bool alone = move.to == end_step() && stack.size() == 2;
  return stack == truth || equal_ignoring_case(stack, truth.substr(alone ? truth.size() - 2 : 0));
}

void Singhasan::write_move(std::string& out, const Position& position, Move move) const {
  const int square = square_of(move.to, seat_of(move.piece));
  const Pieces taken = captures(position, move.piece, square);
  out += "PCS"[size_of(move.piece)];
  if (is_rule_of_eight(move, position.turn.pool.smallest())) out += '^';
  if (taken != 0) out += 'x';
  write_square(out, square);
  if (square != end_square && pieces_on(position, square) != taken) {
    out += '=';
    out += stack_after(position, move).view();
  }
}

MoveParts Singhasan::parts(const Position& position, Move move) const {
  const int square = square_of(move.to, seat_of(move.piece));
  MoveParts parts{"", square_name(position.squares[move.piece]), square_name(square)};
  parts.piece = short_name(move.piece);
  for (Pieces taken = captures(position, move.piece, square); taken != 0; taken &= taken - 1)
    parts.captured.emplace_back(short_name(std::countr_zero(taken)));
  return parts;
}

Checked<Singhasan::Position> Singhasan::read_position(std::string_view text) const {
  std::string_view stacks = take_item(text, ' ');
  const char mover = take_item(text, ' ').front();
  auto turn = read_turn(mover, text, seats(), shells());
  if (!turn) return turn.refusal();
  Position position{*turn};
  while (!stacks.empty() && stacks != "-") {
    if (auto refusal = read_stack(position, take_item(stacks, ','), path_)) return *refusal;
  }
  for (int piece = 2; piece < piece_count; ++piece) {
    if (position.squares[piece] == end_square && position.squares[piece - 2] != end_square)
      return impossible_position(piece_name(piece) + " is on End before " + piece_name(piece - 2));
  }
  if (position.turn.pool.size() + position.turn.owed > 1)
    return impossible_position("Singhasan Sangram has one throw at a time, made or owed");
  if (has_won(position, 0) && has_won(position, 1))
    return impossible_position("both sides have won");
  if (has_won(position, position.turn.seat))
    position.turn.seat = static_cast<uint8_t>(1 - position.turn.seat);
  if (auto refusal = settle_turn(position.turn, places(position).count() > 0 || is_dead(position)))
    return *refusal;
  return position;
}

[[gnu::flatten]] void Singhasan::write_position(PositionText& out, const Position& position) {
  assert(out.empty());
  const auto add = [&](int square, Pieces stack) {
    if (stack == 0) return;
    if (!out.empty()) out += ',';
    write_square(out, square);
    out += '=';
    write_stack(out, position, stack);
  };
  uint64_t occupied = 0;
  for (const unsigned square : position.squares) {
    if (square != start_square && square != end_square) occupied |= uint64_t{1} << square;
  }
  for (; occupied != 0; occupied &= occupied - 1) {
    const int square = std::countr_zero(occupied);
    add(square, pieces_on(position, square));
  }
  const Pieces home = pieces_on(position, end_square);
  for (int seat = 0; seat < seats(); ++seat) add(end_square, home & side(seat));
  if (out.empty()) out += '-';
  write_turn(out, position.turn);
}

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
  if (move.from + thrown > end_step())
    return fmt::format("a throw of {} would take {} past End, not to {}", thrown, subject, target);
  return fmt::format("a throw of {} takes {} to {}, not to {}", thrown, subject,
                     square_name(square_of(move.from + thrown, seat)), target);
}

}  // namespace kavade
