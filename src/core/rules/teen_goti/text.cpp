#include <fmt/format.h>

#include "rules/teen_goti/teen_goti.hpp"
#include "rules/turn_text.hpp"

namespace kavade {

void TeenGoti::write_move(std::string& out, const Position& /*position*/, Move move) {
  if (move.from != hand) {
    Square::at(move.from, size).write(out);
    out += '-';
  }
  Square::at(move.to, size).write(out);
}

MoveParts TeenGoti::parts(const Position& position, Move move) {
  return {position.turn.seat == 0 ? "g" : "r",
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
    if (position.in_hand(seat) < 0) {
      return impossible_position(info.seat_name(seat) + " has more than three tokens");
    }
  }
  const int behind = position.in_hand(mover) - position.in_hand(1 - mover);
  if (behind != 0 && behind != 1) {
    return impossible_position(
        fmt::format("the players place in turn, so {} cannot be to play with {} placed against {}",
                    info.colours[mover], tokens_each - position.in_hand(mover),
                    tokens_each - position.in_hand(1 - mover)));
  }
  if (is_line(position.tokens[0]) && is_line(position.tokens[1])) {
    return impossible_position("both sides have three in a line");
  }
  position.turn.ended = places(position).count > 0;
  return position;
}

void TeenGoti::write_position(PositionText& out, const Position& position) {
  write_rows(out, size, [&](int point) {
    if ((position.occupied() & only(point)) == 0) return '.';
    return (position.tokens[0] & only(point)) != 0 ? 'g' : 'r';
  });
  write_seat(out, position.turn);
}

}  // namespace kavade
