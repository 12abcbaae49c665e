#pragma once

namespace kavade {

/// Counts turns and rounds from 1, by whose action comes next.
struct TurnCount {
  int turn = 1;
  int round = 1;
  bool starts_turn = true;

  constexpr void advance(int mover, int next_seat) {
    starts_turn = next_seat != mover;
    turn += starts_turn ? 1 : 0;
    round += next_seat < mover ? 1 : 0;
  }
};

}  // namespace kavade
