// Squares and moves in algebraic coordinates, such as "a1-a2", shared by the games on a square
// grid.

#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <string>
#include <string_view>

#include "rules/action.hpp"
#include "text/translation.hpp"
#include "text/words.hpp"

namespace kavade {

/// A square as written, which may be off the board. a1 is file 0, rank 0.
struct Square {
  int file;
  int rank;

  static constexpr Square read(std::string_view text) {
    assert(text.size() >= 2);
    return {lower_letter(text[0]) - 'a', text[1] - '1'};
  }
  static constexpr Square at(int index, int size) { return {index % size, index / size}; }

  constexpr bool is_on_board(int size) const {
    return std::max<unsigned>(file, rank) < static_cast<unsigned>(size);
  }
  constexpr int index(int size) const { return rank * size + file; }
  constexpr char letter() const { return static_cast<char>('a' + file); }
  constexpr char digit() const { return static_cast<char>('1' + rank); }
  void write(std::string& out) const {
    out += letter();
    out += digit();
  }
  std::string text() const { return {letter(), digit()}; }
  bool operator==(const Square&) const = default;
};

/// Whether a byte of a move is a capture sign: x, or the last byte of ×.
constexpr bool is_capture_sign(char c) { return lower_letter(c) == 'x' || c == '\x97'; }

[[gnu::noinline]] constexpr bool has_capture_sign(std::string_view link) {
  return std::ranges::any_of(link, is_capture_sign);
}

/// A move as written: "a1-a2", "a1xa2", or a placing such as "b2", for which `from` equals `to`.
struct SquareMove {
  Square from;
  Square to;
  bool is_placing;
  bool says_capture;

  static constexpr SquareMove read(std::string_view token) {
    const bool says_capture =
        token.size() == 5 ? is_capture_sign(token[2])
                          : token.size() > 5 && has_capture_sign(token.substr(2, token.size() - 4));
    return {Square::read(token), Square::read(token.substr(token.size() - 2)), token.size() == 2,
            says_capture};
  }

  constexpr bool is_on_board(int size) const {
    return from.is_on_board(size) && to.is_on_board(size);
  }

  /// Names the square that is off a board of this size. Another `message` may use the same
  /// arguments.
  std::string explain_off_board(
      int size, std::string_view message = translatable(
                    "{square} is not on the board, which runs from a1 to {corner}")) const {
    return tr(message, {{"square", (from.is_on_board(size) ? to : from).text()},
                        {"corner", Square{size - 1, size - 1}.text()}});
  }
};

/// Writes the rows from the top, with `letter_at(index)` for each square.
template <class LetterAt>
void write_rows(PositionText& out, int size, LetterAt letter_at) {
  assert(size > 0 && size <= 8);
  std::array<char, 80> rows;
  size_t at = 0;
  for (int rank = size - 1; rank >= 0; --rank) {
    for (int file = 0; file < size; ++file) rows[at++] = letter_at(Square{file, rank}.index(size));
    rows[at++] = '/';
  }
  out += std::string_view(rows.data(), at - 1);
}

/// Writes a 1 for each square of a bitboard, into a plane that has a number for each square.
constexpr void mark_squares(std::span<float> plane, uint64_t squares) {
  for (; squares != 0; squares &= squares - 1) plane[std::countr_zero(squares)] = 1;
}

/// The letter for a square in rows that `write_rows` could have written.
constexpr char letter_in_rows(std::string_view rows, int size, int index) {
  assert(index >= 0 && index < size * size);
  const Square square = Square::at(index, size);
  const int at = (size - 1 - square.rank) * (size + 1) + square.file;
  return rows[at];
}

}  // namespace kavade
