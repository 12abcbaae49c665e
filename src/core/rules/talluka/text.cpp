#include "rules/talluka/talluka.hpp"
#include "rules/turn_text.hpp"

namespace kavade {

char Talluka::letter_at(const Position& position, int square) {
  const auto bit = [&](Squares set) { return (set >> static_cast<unsigned>(square)) & 1U; };
  return ".gb..GB"[bit(position.tiles[0]) + 2 * bit(position.tiles[1]) + 4 * bit(position.fixed)];
}

void Talluka::write_move(std::string& out, const Position& /*position*/, Move move) {
  Square::at(move.from, size).write(out);
  out += '-';
  Square::at(move.to, size).write(out);
}

MoveParts Talluka::parts(const Position& position, Move move) {
  return {std::string(1, letter_at(position, move.from)), Square::at(move.from, size).text(),
          Square::at(move.to, size).text()};
}

Checked<Talluka::Position> Talluka::read_position(std::string_view text) {
  Position position;
  auto mover = read_seat(text.back(), seats());
  if (!mover) return mover.refusal();
  position.turn.hand_to(*mover, 0);
  for (int square = 0; square < size * size; ++square) {
    const char letter = letter_in_rows(text, size, square);
    if (letter == '.') continue;
    position.tiles[to_lower(letter) == 'g' ? 0 : 1] |= only(square);
    if (letter != to_lower(letter)) position.fixed |= only(square);
  }
  for (int seat = 0; seat < seats(); ++seat) {
    if (std::popcount(position.tiles[seat]) > tiles_each) {
      return impossible_position(info.seat_name(seat) + " has more than ten ideas");
    }
  }
  position.turn.ended = places(position).count > 0;
  return position;
}

void Talluka::write_position(PositionText& out, const Position& position) {
  std::array<char, size_t{size} * size> letters;
  letters.fill('.');
  for (Squares left = position.occupied(); left != 0; left &= left - 1) {
    letters[std::countr_zero(left)] = letter_at(position, std::countr_zero(left));
  }
  write_rows(out, size, [&](int square) { return letters[square]; });
  write_seat(out, position.turn);
}

}  // namespace kavade
