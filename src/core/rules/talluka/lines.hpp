// Precomputed bitboard masks for a Talluka push from each square in each direction, like a chess
// engine's ray tables.

#pragma once

#include <array>
#include <cstdint>

#include "rules/action.hpp"

namespace kavade::talluka {

inline constexpr int size = 8;

/// A bitboard: a set of squares, with one bit for each Square index.
using Squares = uint64_t;

/// The pusher's row or column, split into masks by the direction of the push.
struct alignas(32) PushLine {
  Squares behind;
  Squares ahead;
  Squares nearer;    ///< The squares ahead that are nearer their end than the pusher is to its own.
  Squares backward;  ///< All ones if the push goes toward a1.
};

constexpr size_t push_index(int from, int step) {
  // Of the steps 8, 1, -8 and -1, the lowest bit says "along a row" and the highest "backward".
  const auto bits = static_cast<uint32_t>(step);
  return 4 * from + (bits & 1U) + 2 * (bits >> 31U);
}

inline constexpr auto push_lines = [] {
  std::array<PushLine, size_t{4} * size * size> table{};
  for (int from = 0; from < size * size; ++from) {
    for (const int step : {-size, -1, 1, size}) {
      const int coordinate = step * step == 1 ? from % size : from / size;
      const int own_gap = step > 0 ? coordinate : size - 1 - coordinate;
      PushLine& line = table[push_index(from, step)];
      line.backward = step < 0 ? ~Squares{0} : 0;
      for (int place = 0; place < size; ++place) {
        const Squares square = Squares{1} << static_cast<unsigned>(from + (place - own_gap) * step);
        if (place < own_gap) line.behind |= square;
        if (place > own_gap) line.ahead |= square;
        if (place > own_gap && size - 1 - place < own_gap) line.nearer |= square;
      }
    }
  }
  return table;
}();

/// `move.to` must be next to `move.from`.
constexpr const PushLine& push_line_of(Move move) {
  assert(move.from < size * size && move.to < size * size && move.from != move.to);
  return push_lines[push_index(move.from, move.to - move.from)];
}

}  // namespace kavade::talluka
