// Singhasan Sangram's move text, position text and error messages.

#include "rules/reason.hpp"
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
    return impossible_position(tr("{piece} is named twice", {{"piece", name()}}));
  if (square != Singhasan::end_square) {
    if ((below & Singhasan::smaller_than(piece)) != 0) {
      return impossible_position(
          tr("{piece} is on a smaller piece on {square}, which it would have captured; a stack is "
             "written bottom first",
             {{"piece", name()}, {"square", square}}));
    }
    if (Singhasan::captures(board, piece, square) != 0) {
      return impossible_position(tr("the stack on {square} has a sandwich in it, made by {piece}",
                                    {{"square", square}, {"piece", name()}}));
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
      return impossible_position(tr("there is no square {square} on a path of {length}",
                                    {{"square", square}, {"length", path}}));
    }
    if (Singhasan::pieces_on(board, square) != 0)
      return impossible_position(tr("square {square} is named twice", {{"square", square}}));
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
  return list_with_and(names);
}

std::string_view why_not_rule_of_eight(int thrown, bool covered, bool one_step) {
  if (thrown != 8) return translatable("^ marks the Rule of 8, but the throw is {throw}");
  if (!covered)
    return translatable(
        "the Rule of 8 frees a lower piece, and {piece} on {from} is not under any");
  if (!one_step) return translatable("the Rule of 8 moves {piece} on {from} exactly 1");
  return translatable(
      "the Rule of 8 frees only the lowest of a side's pieces at the top of a stack, and {piece} "
      "on {from} is not the lowest");
}

}  // namespace

std::string Singhasan::piece_name(int piece) {
  // Translators: a piece's full name, such as "Light's Prince".
  return tr("{seat}'s {piece}",
            {{"seat", info.seat_name(seat_of(piece))}, {"piece", tr(size_name(piece))}});
}

std::string Singhasan::square_name(int square) {
  // Translators: the place where Singhasan Sangram's pieces begin.
  if (square == start_square) return std::string(translatable("Start"));
  // Translators: the place where Singhasan Sangram's pieces finish.
  if (square == end_square) return std::string(translatable("End"));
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
      return impossible_position(
          tr("{piece} is on End before {bigger}",
             {{"piece", piece_name(piece)}, {"bigger", piece_name(piece - 2)}}));
  }
  if (position.turn.pool.size() + position.turn.owed > 1)
    return impossible_position(tr("Singhasan Sangram has one throw at a time, made or owed"));
  if (has_won(position, 0) && has_won(position, 1))
    return impossible_position(tr("both sides have won"));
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
  const std::string name = piece_name(piece);
  const std::string from = shown_place(square_name(position.squares[piece]));
  const std::string to = shown_place(square_name(written.square));
  const Pieces over = above(position, stack_of(position, piece), piece);
  switch (code) {
    case Code::no_such_square:
      return tr("there is no square {square}: the path runs from 1 to {last}, and End is written E",
                {{"square", written.square}, {"last", path_}});
    case Code::wrong_origin:
      return tr("{piece} is on {square}, not on {written}",
                {{"piece", name},
                 {"square", from},
                 {"written", shown_place(square_name(written.origin))}});
    case Code::out_of_play:
      return tr("{piece} has reached End and is out of play", {{"piece", name}});
    case Code::blocked_piece:
      return tr("{piece} on {from} is blocked by {others}",
                {{"piece", name}, {"from", from}, {"others", piece_names(over)}});
    case Code::entry_order:
      return tr(
          "{piece} on {from} is under {others}: with entry=top, the smallest piece on Start enters "
          "first",
          {{"piece", name}, {"from", from}, {"others", piece_names(over)}});
    case Code::rule_of_eight:
      return tr(why_not_rule_of_eight(thrown, over != 0, move.to == move.from + 1),
                {{"piece", name}, {"from", from}, {"throw", thrown}});
    case Code::exact_count:
      return tr(
          "End takes an exact count: {piece} on {from} needs {steps}, and the throw is {throw}",
          {{"piece", name}, {"from", from}, {"steps", end_step() - move.from}, {"throw", thrown}});
    case Code::end_order:
      return tr(
          "{piece} cannot go onto End before {bigger}: the order is Prince, Commander, Soldier",
          {{"piece", name}, {"bigger", piece_name(piece - 2)}});
    case Code::false_capture:
      return tr("x marks a capture, but {piece} captures nothing on {to}",
                {{"piece", name}, {"to", to}});
    case Code::wrong_stack:
      return tr("the stack on {to} is then {stack}, bottom first, not {written}",
                {{"to", to},
                 {"stack", stack_after(position, move).view()},
                 {"written", written.stack.substr(0, 20)}});
    default: break;
  }
  if (move.from + thrown > end_step()) {
    return tr("a throw of {throw} would take {piece} on {from} past End, not to {to}",
              {{"throw", thrown}, {"piece", name}, {"from", from}, {"to", to}});
  }
  return tr("a throw of {throw} takes {piece} on {from} to {square}, not to {to}",
            {{"throw", thrown},
             {"piece", name},
             {"from", from},
             {"square", shown_place(square_name(square_of(move.from + thrown, seat)))},
             {"to", to}});
}

}  // namespace kavade
