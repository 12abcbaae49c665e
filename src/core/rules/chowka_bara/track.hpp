// The two Chowka Bara boards, as compile-time tables between squares and steps along each seat's
// spiral track.

#pragma once

#include <array>
#include <cstdint>

#include "rules/squares.hpp"

namespace kavade {

/// A Chowka Bara board. A side is a home, counted anticlockwise from the bottom one, and a step is
/// a distance along that side's track.
struct Track {
  static constexpr int sides = 4;
  static constexpr int max_squares = 49;
  using Table = std::array<std::array<uint8_t, max_squares>, sides>;

  int size;
  int outer_steps;
  int centre_step;
  Table square_at{};  ///< [side][step]
  Table step_at{};    ///< [side][square]

  /// `way` names the squares of the bottom side's track in order. The other sides' tracks are its
  /// rotations.
  constexpr Track(int across, std::string_view way)
      : size(across), outer_steps(4 * (across - 1)), centre_step(across * across - 1) {
    for (int step = 0; step <= centre_step; ++step) {
      Square square = Square::read(way.substr(3 * static_cast<size_t>(step)));
      for (int side = 0; side < sides; ++side) {
        square_at[side][step] = static_cast<uint8_t>(square.index(size));
        step_at[side][square.index(size)] = static_cast<uint8_t>(step);
        square = {size - 1 - square.rank, square.file};
      }
    }
  }

  /// These are sets of steps, with a bit for each. They are the same from every side.
  constexpr uint64_t homes_and_centre() const {
    return steps_like({size / 2, 0}) | steps_like({size / 2, size / 2});
  }
  constexpr uint64_t corners() const { return steps_like({0, 0}); }
  constexpr uint64_t inner_corners() const { return steps_like({1, 1}); }

  /// The steps of a square and of its rotations.
  constexpr uint64_t steps_like(Square square) const {
    uint64_t steps = 0;
    for (int side = 0; side < sides; ++side)
      steps |= uint64_t{1} << step_at[side][square.index(size)];
    return steps;
  }

  constexpr bool is_inner_ring(int step) const { return step >= outer_steps && step < centre_step; }
};

inline constexpr Track small_track{
    5, "c1 d1 e1 e2 e3 e4 e5 d5 c5 b5 a5 a4 a3 a2 a1 b1 b2 b3 b4 c4 d4 d3 d2 c2 c3"};

inline constexpr Track large_track{
    7,
    "d1 e1 f1 g1 g2 g3 g4 g5 g6 g7 f7 e7 d7 c7 b7 a7 a6 a5 a4 a3 a2 a1 b1 c1 "
    "b2 b3 b4 b5 b6 c6 d6 e6 f6 f5 f4 f3 f2 e2 d2 c2 c3 c4 c5 d5 e5 e4 e3 d3 d4"};

}  // namespace kavade
