// One seat's Chowka Bara tokens, packed into a 64-bit integer so that they are counted and kept
// sorted without loops or branches (SWAR: SIMD within a register).

#pragma once

#include <cassert>
#include <cstdint>

namespace kavade {

/// A token's step on its owner's track, and whether it is half of a pair.
struct TokenPlace {
  static constexpr int in_hand = -1;  ///< The step of a token that is off the board.

  int step;
  bool is_paired = false;

  bool operator==(const TokenPlace&) const = default;
};

/// Tokens are sorted least advanced first, with singles before pairs. Each is one byte, 2 * (step +
/// 1) + is_paired, and a byte with no token holds 127.
class SeatTokens {
 public:
  static constexpr int most = 6;

  constexpr TokenPlace operator[](int index) const {
    assert(index >= 0 && index < most);
    const auto byte = static_cast<uint8_t>(bytes_ >> (8U * static_cast<unsigned>(index)));
    return {byte / 2 - 1, byte % 2 == 1};
  }

  constexpr int count(TokenPlace place) const {
    return static_cast<int>((bytes_at(place) * ones) >> 56U);
  }
  constexpr bool has(TokenPlace place) const { return bytes_at(place) != 0; }
  constexpr int singles_on(int step) const { return count({step, false}); }
  constexpr int paired_on(int step) const { return count({step, true}); }
  constexpr int all_on(int step) const { return singles_on(step) + paired_on(step); }

  constexpr void add(TokenPlace place) {
    assert(((bytes_ >> (8U * (most - 1))) & 255U) == unused);
    const uint64_t before = bytes_before(place);
    bytes_ = (bytes_ & before) | (before + 1) * byte_of(place) | (bytes_ & ~before) << 8U;
  }

  /// There must be a token at `from`.
  constexpr void remove(TokenPlace from) {
    assert(has(from));
    const uint64_t before = bytes_before(from);
    bytes_ = (bytes_ & before) | ((bytes_ >> 8U) & ~before) | unused << 56U;
  }
  constexpr void move(TokenPlace from, TokenPlace to) {
    remove(from);
    add(to);
  }

  bool operator==(const SeatTokens&) const = default;

 private:
  static constexpr uint64_t ones = 0x0101010101010101;
  static constexpr uint64_t unused = 127;

  static constexpr uint64_t byte_of(TokenPlace place) {
    return 2 * static_cast<uint64_t>(place.step + 1) + (place.is_paired ? 1 : 0);
  }

  /// Returns a 1 in each byte whose token is at the place. Adding 127 sets the top bit of any byte
  /// that differs.
  constexpr uint64_t bytes_at(TokenPlace place) const {
    return (~((bytes_ ^ (ones * byte_of(place))) + 127 * ones) >> 7U) & ones;
  }

  /// A mask of the tokens that sort before the place.
  constexpr uint64_t bytes_before(TokenPlace place) const {
    return 255 * ((~((bytes_ | 128 * ones) - ones * byte_of(place)) >> 7U) & ones);
  }

  uint64_t bytes_ = unused * ones;
};

}  // namespace kavade
