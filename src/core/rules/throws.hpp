#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace kavade {

inline constexpr int shell_count = 4;
inline constexpr std::array<int, 5> throw_values{1, 2, 3, 4, 8};

constexpr bool is_throw(uint64_t value) { return (value >= 1 && value <= 4) || value == 8; }
constexpr bool earns_another_throw(int value) { return value >= 4; }
constexpr int throw_for(int mouths_up) { return mouths_up == 0 ? 8 : mouths_up; }
constexpr int mouths_up_in(int value) { return value == 8 ? 0 : value; }

/// Where a throw stands in `throw_values`.
constexpr unsigned throw_index(int value) { return value == 8 ? 4 : value - 1; }

/// The chance of a throw when each shell lands mouth up with chance `mouth_up`.
constexpr double chance_of(int value, double mouth_up = 0.5) {
  constexpr std::array<double, shell_count + 1> ways{1, 4, 6, 4, 1};
  const int up = mouths_up_in(value);
  double chance = ways[up];
  for (int shell = 0; shell < shell_count; ++shell) chance *= shell < up ? mouth_up : 1 - mouth_up;
  return chance;
}

/// The throws made and not yet spent: a byte for the count of each value.
class Pool {
 public:
  static constexpr int limit = 64;

  constexpr bool empty() const { return counts_ == 0; }
  constexpr int size() const { return static_cast<int>((counts_ * 0x0101010101010101U) >> 56U); }
  constexpr int count(int value) const { return static_cast<uint8_t>(counts_ >> shift(value)); }
  constexpr bool holds(int value) const { return is_throw(value) && count(value) > 0; }
  constexpr void add(int value) { counts_ += uint64_t{1} << shift(value); }
  constexpr void spend(int value) { counts_ -= uint64_t{1} << shift(value); }

  /// The pool must not be empty.
  constexpr int smallest() const { return throw_values[std::countr_zero(counts_) / 8]; }

  /// Rising.
  std::vector<int> values() const {
    std::vector<int> all;
    for (const int value : throw_values) all.insert(all.end(), count(value), value);
    return all;
  }

  bool operator==(const Pool&) const = default;

 private:
  static constexpr unsigned shift(int value) { return 8 * throw_index(value); }

  uint64_t counts_ = 0;
};

/// Output `number` (from 1) of SplitMix64 started at `seed`.
constexpr uint64_t split_mix(uint64_t seed, uint64_t number) {
  uint64_t z = seed + number * 0x9E3779B97F4A7C15U;
  z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
  z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
  return z ^ (z >> 31U);
}

/// The throws that a Seed gives. Each seat has its own stream.
class SeededThrows {
 public:
  explicit constexpr SeededThrows(uint64_t seed) : seed_(seed) {}

  constexpr int next(int seat) {
    return throw_of_shells[split_mix(seed_, 4 * made_[seat]++ + seat + 1) % 16];
  }

 private:
  static constexpr auto throw_of_shells = [] {
    std::array<uint8_t, 16> table{};
    for (unsigned shells = 0; shells < 16; ++shells) {
      table[shells] = static_cast<uint8_t>(throw_for(std::popcount(shells)));
    }
    return table;
  }();

  uint64_t seed_;
  std::array<uint64_t, 4> made_{};
};

/// Seeded choices that are the same with every standard library.
class Random {
 public:
  explicit constexpr Random(uint64_t seed) : seed_(split_mix(seed, 1)) {}

  constexpr uint64_t next() { return split_mix(seed_, ++drawn_); }
  constexpr size_t below(size_t bound) { return next() % bound; }

 private:
  uint64_t seed_;
  uint64_t drawn_ = 0;
};

}  // namespace kavade
