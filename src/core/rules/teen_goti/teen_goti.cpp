#include "rules/teen_goti/teen_goti.hpp"

#include "rules/turn_text.hpp"

namespace kavade {

void TeenGoti::add_moves(const Position& position, ActionList& list) const {
  const Points empty = (only(point_count) - 1) & ~position.occupied();
  const Points sources = position.tokens[position.turn.seat] | only(hand);
  for (Points from = sources; from != 0; from &= from - 1) {
    for (Points to = empty; to != 0; to &= to - 1) {
      const Move move = make_move(std::countr_zero(from), std::countr_zero(to));
      if (check(position, move) == Code::none) list.add(Action::moving(move));
    }
  }
}

Places TeenGoti::places(const Position& position) {
  for (int seat = 0; seat < seats(); ++seat) {
    if (is_line(position.tokens[seat])) return Places::won_by(seat);
  }
  return {};
}

/// The mover is far ahead if it can complete a line now. Otherwise each side scores for the lines
/// on which it alone has tokens.
ExpectedScores TeenGoti::expected_scores(const Position& position) const {
  const int mover = position.turn.seat;
  ActionList moves;
  add_moves(position, moves);
  for (const Action action : moves) {
    Position next = position;
    play(next, action.move);
    if (next.turn.ended) return scores_for_lead(mover == 0 ? 5 : -5);
  }
  int lead = 0;
  for (const auto& [a, b, c] : lines) {
    const Points line = only(a) | only(b) | only(c);
    const int green = std::popcount(position.tokens[0] & line);
    const int red = std::popcount(position.tokens[1] & line);
    if (green == 0 || red == 0) lead += green * green - red * red;
  }
  return scores_for_lead(lead / 10.0);
}

Layout TeenGoti::layout() {
  Layout layout = Layout::grid(size, Cell::Kind::point, Layout::Piling::alone);
  for (const auto& [first, middle, last] : lines) layout.lines.emplace_back(first, last);
  for (int seat = 0; seat < seats(); ++seat)
    layout.cells.push_back({Cell::Kind::tray, "", 1.55 * seat, size + 0.3, seat, 1.45});
  return layout;
}

std::vector<PlacedPiece> TeenGoti::pieces(const Position& position) {
  std::vector<PlacedPiece> placed;
  for (int seat = 0; seat < seats(); ++seat) {
    PlacedPiece token{
        .cell = "", .seat = seat, .letter = info.colours[seat].front(), .name = token_name(seat)};
    placed.insert(placed.end(), position.in_hand(seat), token);
    for (int point = 0; point < point_count; ++point) {
      if ((position.tokens[seat] & only(point)) == 0) continue;
      token.cell = Square::at(point, size).text();
      placed.push_back(token);
    }
  }
  return placed;
}

std::vector<std::string> TeenGoti::winning_squares(const Position& position) {
  std::vector<std::string> squares;
  for (const Points tokens : position.tokens) {
    for (int point = 0; point < point_count && is_line(tokens); ++point) {
      if ((tokens & only(point)) != 0) squares.push_back(Square::at(point, size).text());
    }
  }
  return squares;
}

void TeenGoti::write_move(std::string& out, const Position& /*position*/, Move move) {
  if (move.from != hand) {
    Square::at(move.from, size).write(out);
    out += '-';
  }
  Square::at(move.to, size).write(out);
}

MoveParts TeenGoti::parts(const Position& position, Move move) {
  return {token_name(position.turn.seat),
          move.from == hand ? "" : Square::at(move.from, size).text(),
          Square::at(move.to, size).text()};
}

Checked<TeenGoti::Position> TeenGoti::read_position(std::string_view text) {
  Position position;
  auto named = read_seat(text.back(), seats());
  if (!named) return named.refusal();
  const int mover = *named;
  position.turn.hand_to(mover, 0);
  for (int point = 0; point < point_count; ++point) {
    const char letter = to_lower(letter_in_rows(text, size, point));
    if (letter != '.') position.tokens[letter == 'g' ? 0 : 1] |= only(point);
  }
  for (int seat = 0; seat < seats(); ++seat) {
    if (position.in_hand(seat) < 0)
      return impossible_position(
          tr("{seat} has more than three tokens", {{"seat", info.seat_name(seat)}}));
  }
  const int behind = position.in_hand(mover) - position.in_hand(1 - mover);
  if (behind != 0 && behind != 1) {
    return impossible_position(tr(
        "the players place in turn, so {seat} cannot be to play with {own} placed against {other}",
        {{"seat", info.seat_name(mover)},
         {"own", tokens_each - position.in_hand(mover)},
         {"other", tokens_each - position.in_hand(1 - mover)}}));
  }
  if (is_line(position.tokens[0]) && is_line(position.tokens[1]))
    return impossible_position(tr("both sides have three in a line"));
  position.turn.ended = places(position).count() > 0;
  return position;
}

void TeenGoti::write_position(PositionText& out, const Position& position) {
  write_rows(out, size, [&](int point) {
    // Looking the letter up spares two branches that cannot be predicted.
    const auto holds = [&](int seat) {
      return static_cast<int>((position.tokens[seat] & only(point)) != 0);
    };
    return ".gr"[holds(0) + 2 * holds(1)];
  });
  write_seat(out, position.turn);
}

std::string TeenGoti::explain(const Position& position, const Written& written, Code code) {
  const int seat = position.turn.seat;
  const std::string mover = info.seat_name(seat);
  const std::string from = written.from.text();
  const std::string to = written.to.text();
  switch (code) {
    case Code::no_such_square: return written.explain_off_board(size);
    case Code::all_placed:
      return tr("{seat} has placed all three tokens and must now step one, written as a1-a2",
                {{"seat", mover}});
    case Code::centre_barred:
      return tr("with centre=barred, the game's first token may not go on b2");
    case Code::must_place:
      return trn(
          "{seat} still has {count} token in hand, and must place all three before moving one",
          "{seat} still has {count} tokens in hand, and must place all three before moving one",
          position.in_hand(seat), {{"seat", mover}});
    case Code::empty_square:
      return tr("{seat} has no token on {square}: it is empty",
                {{"seat", mover}, {"square", from}});
    case Code::not_your_piece:
      return tr("the token on {square} is {owner}'s, and it is {seat}'s turn",
                {{"square", from}, {"owner", info.seat_name(1 - seat)}, {"seat", mover}});
    case Code::not_adjacent:
      return tr("a token steps along a line to the next point, and {to} is not next to {from}",
                {{"to", to}, {"from", from}});
    case Code::false_capture:
      return tr("x marks a capture, and {game} has none", {{"game", info.shown_name()}});
    default:
      return tr("{square} already holds {owner}'s token, and a token goes only on an empty point",
                {{"square", to},
                 {"owner", info.seat_name(
                               (position.tokens[0] & only(written.to.index(size))) != 0 ? 0 : 1)}});
  }
}

}  // namespace kavade
