// Portable SIMD on four floats, for GridSolver. It needs only the vector instructions that every
// 64-bit processor has.

#pragma once

#include <array>
#include <cstdint>
#include <cstring>

namespace kavade::lanes {

inline constexpr size_t count = 4;
using Floats = float __attribute__((vector_size(count * sizeof(float))));
using Truths = int32_t __attribute__((vector_size(count * sizeof(int32_t))));

inline Floats load(const float* from) {
  Floats floats;
  std::memcpy(&floats, from, sizeof floats);
  return floats;
}

inline void store(float* to, Floats floats) { std::memcpy(to, &floats, sizeof floats); }
inline Floats larger(Floats a, Floats b) { return a > b ? a : b; }
inline Floats distance(Floats a, Floats b) { return larger(a - b, b - a); }

inline float largest(Floats floats) {
  const Floats halves = larger(floats, __builtin_shufflevector(floats, floats, 2, 3, 0, 1));
  return halves[0] > halves[1] ? halves[0] : halves[1];
}

using Tile = std::array<Floats, count>;

inline Tile transposed(const Tile& rows) {
  const Floats upper_left = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
  const Floats upper_right = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
  const Floats lower_left = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
  const Floats lower_right = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
  return {__builtin_shufflevector(upper_left, lower_left, 0, 1, 4, 5),
          __builtin_shufflevector(upper_left, lower_left, 2, 3, 6, 7),
          __builtin_shufflevector(upper_right, lower_right, 0, 1, 4, 5),
          __builtin_shufflevector(upper_right, lower_right, 2, 3, 6, 7)};
}

}  // namespace kavade::lanes
