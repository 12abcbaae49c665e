#pragma once

// The Chowka Bara board. A side is a home, counted anticlockwise from c1, and a step is a distance
// along that side's track.

#include <array>
#include <cstdint>

#include "rules/squares.hpp"

namespace kavade::track {

inline constexpr int size = 5;
inline constexpr int square_count = size * size;
inline constexpr int sides = 4;
inline constexpr int outer_steps = 16;
inline constexpr int centre_step = 24;

using Table = std::array<std::array<uint8_t, square_count>, sides>;

/// square_at[side][step]
inline constexpr Table square_at = [] {
  constexpr std::string_view from_c1 =
      "c1 d1 e1 e2 e3 e4 e5 d5 c5 b5 a5 a4 a3 a2 a1 b1 b2 b3 b4 c4 d4 d3 d2 c2 c3";
  Table table{};
  for (size_t step = 0; step < square_count; ++step) {
    Square square = Square::read(from_c1.substr(3 * step));
    for (auto& side : table) {
      side[step] = static_cast<uint8_t>(square.index(size));
      square = {size - 1 - square.rank, square.file};
    }
  }
  return table;
}();

/// step_at[side][square]
inline constexpr Table step_at = [] {
  Table table{};
  for (int side = 0; side < sides; ++side) {
    for (uint8_t step = 0; step < square_count; ++step) table[side][square_at[side][step]] = step;
  }
  return table;
}();

/// The four homes and the centre, which are the same steps from every side.
constexpr bool is_safe_step(int step) {
  constexpr uint32_t safe = [] {
    uint32_t steps = 1U << centre_step;
    for (int home = 0; home < outer_steps; home += outer_steps / sides) steps |= 1U << home;
    return steps;
  }();
  return ((safe >> static_cast<unsigned>(step)) & 1U) != 0;
}

}  // namespace kavade::track
