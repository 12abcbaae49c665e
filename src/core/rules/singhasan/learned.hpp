#pragma once

// A learned guess at how well one seat, the hero, does against an opponent who often errs. It is a
// sum of weights, one for each piece and each pair of pieces, by their steps on the usual board.
// tests/bench/learn_singhasan.cpp makes the weights.

#include "rules/singhasan/singhasan.hpp"

namespace kavade::learned {

inline constexpr int path = 24;
inline constexpr int steps = path + 2;
inline constexpr int pairs = Singhasan::piece_count * (Singhasan::piece_count - 1) / 2;
inline constexpr int single_features = 2 * Singhasan::piece_count * steps;

/// There are weights for each feature twice: with the hero waiting, then with the hero to play.
inline constexpr int features = single_features + pairs * steps * steps;

/// The stored weight that is worth a lead of 1 to the seat to play.
inline constexpr double unit = 64;

template <class Visit>
void for_each_feature(const Singhasan& rules, const Singhasan::Position& position, Visit visit) {
  // Pieces are numbered as if the seat to play were the first.
  const auto as_seen = [&](int piece) {
    return position.turn.seat == 0 ? piece : Singhasan::twin_of(piece);
  };
  std::array<int, Singhasan::piece_count> step{};
  for (int piece = 0; piece < Singhasan::piece_count; ++piece)
    step[piece] = rules.step_of(position, as_seen(piece));
  int pair = 0;
  for (int piece = 0; piece < Singhasan::piece_count; ++piece) {
    const bool on_twin = (position.on_twin & Singhasan::only(as_seen(piece))) != 0;
    visit((2 * piece + (on_twin ? 1 : 0)) * steps + step[piece]);
    for (int other = piece + 1; other < Singhasan::piece_count; ++other, ++pair) {
      visit(single_features + (pair * steps + step[piece]) * steps + step[other]);
    }
  }
}

}  // namespace kavade::learned
