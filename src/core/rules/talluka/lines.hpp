#pragma once

// The geometry of a push on the 8 by 8 board, worked out once for each square and direction.

#include <array>
#include <cstdint>

#include "rules/action.hpp"

namespace kavade::talluka {

inline constexpr int size = 8;

/// A set of squares, as a bit mask by Square index.
using Squares = uint64_t;

/// The pusher's row or column, as it looks along the push.
struct alignas(32) Sight {
  Squares behind;
  Squares ahead;
  Squares nearer;    ///< The squares ahead that are nearer their end than the pusher is to its own.
  Squares backward;  ///< All ones if the push goes toward a1.
};

constexpr size_t sight_index(int from, int step) {
  // Of the steps 8, 1, -8 and -1, the lowest bit says "along a row" and the highest "backward".
  const auto bits = static_cast<uint32_t>(step);
  return 4 * from + (bits & 1U) + 2 * (bits >> 31U);
}

inline constexpr auto sights = [] {
  std::array<Sight, size_t{4} * size * size> table{};
  for (int from = 0; from < size * size; ++from) {
    for (const int step : {-size, -1, 1, size}) {
      const int coordinate = step * step == 1 ? from % size : from / size;
      const int own_gap = step > 0 ? coordinate : size - 1 - coordinate;
      Sight& sight = table[sight_index(from, step)];
      sight.backward = step < 0 ? ~Squares{0} : 0;
      for (int place = 0; place < size; ++place) {
        const Squares square = Squares{1} << static_cast<unsigned>(from + (place - own_gap) * step);
        if (place < own_gap) sight.behind |= square;
        if (place > own_gap) sight.ahead |= square;
        if (place > own_gap && size - 1 - place < own_gap) sight.nearer |= square;
      }
    }
  }
  return table;
}();

/// `move.to` must be next to `move.from`.
constexpr const Sight& sight_of(Move move) {
  return sights[sight_index(move.from, move.to - move.from)];
}

}  // namespace kavade::talluka
