// The cowrie shells that serve as dice, the pool of unspent throws, and seeded random numbers that
// are the same on every machine.

#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace kavade {

/// A set of cowries. A throw scores the number that land mouth up, or twice the number of shells if
/// none does.
class Shells {
 public:
  static constexpr size_t max_values = 7;

  static constexpr Shells four() { return Shells(4); }
  static constexpr Shells six() { return Shells(6); }

  constexpr int count() const { return count_; }

  /// All the values, in ascending order.
  constexpr std::span<const int> values() const {
    return count_ == 4 ? std::span<const int>(values_of_four) : values_of_six;
  }

  /// Where a throw stands in `values`.
  constexpr size_t index_of(int value) const { return value > count_ ? count_ : value - 1; }

  constexpr bool can_throw(uint64_t value) const {
    const auto count = static_cast<uint64_t>(count_);
    return value - 1 < count || value == 2 * count;
  }
  /// Whether all the shells lie the same way up.
  constexpr bool is_high(int value) const { return value >= count_; }
  /// A bit for the value of each such throw.
  constexpr uint32_t high_throws() const {
    const auto count = static_cast<unsigned>(count_);
    return 1U << count | 1U << (2 * count);
  }
  constexpr int throw_for(int mouths_up) const { return mouths_up == 0 ? 2 * count_ : mouths_up; }
  constexpr int mouths_up_in(int value) const { return value > count_ ? 0 : value; }

  /// The binomial probability of a throw, when each shell lands mouth up with chance `mouth_up`.
  constexpr double chance_of(int value, double mouth_up = 0.5) const {
    assert(can_throw(value));
    const int up = mouths_up_in(value);
    int ways = 1;
    for (int shell = 0; shell < up; ++shell) ways = ways * (count_ - shell) / (shell + 1);
    double chance = ways;
    for (int shell = 0; shell < count_; ++shell) chance *= shell < up ? mouth_up : 1 - mouth_up;
    return chance;
  }

  bool operator==(const Shells&) const = default;

 private:
  static constexpr std::array<int, 5> values_of_four{1, 2, 3, 4, 8};
  static constexpr std::array<int, max_values> values_of_six{1, 2, 3, 4, 5, 6, 12};

  explicit constexpr Shells(int count) : count_(count) {}

  int count_;
};

/// The throws made and not yet spent. Each byte of one integer counts the throws of one value.
class Pool {
 public:
  static constexpr int limit = 64;

  constexpr bool empty() const { return counts_ == 0; }
  constexpr int size() const { return static_cast<int>((counts_ * 0x0101010101010101U) >> 56U); }
  constexpr int count(int value) const { return static_cast<uint8_t>(counts_ >> shift(value)); }
  constexpr bool holds(int value) const { return has_byte(value) && count(value) > 0; }
  constexpr void add(int value) { counts_ += uint64_t{1} << shift(value); }
  constexpr void spend(int value) { counts_ -= uint64_t{1} << shift(value); }

  /// The pool must not be empty.
  constexpr int smallest() const { return byte_values[std::countr_zero(counts_) / 8]; }

  /// All the values, in ascending order.
  std::vector<int> values() const {
    std::vector<int> all;
    for (const int value : byte_values) all.insert(all.end(), count(value), value);
    return all;
  }

  bool operator==(const Pool&) const = default;

 private:
  static constexpr std::array<int, 8> byte_values{1, 2, 3, 4, 5, 6, 8, 12};

  static constexpr uint8_t no_byte = 64;
  static constexpr auto shifts = [] {
    std::array<uint8_t, byte_values.back() + 1> table{};
    table.fill(no_byte);
    for (size_t byte = 0; byte < byte_values.size(); ++byte)
      table[byte_values[byte]] = static_cast<uint8_t>(8 * byte);
    return table;
  }();

  static constexpr bool has_byte(unsigned value) {
    return value < shifts.size() && shifts[value] != no_byte;
  }
  static constexpr unsigned shift(unsigned value) { return shifts[value]; }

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

  /// Makes the seat's next throw. Each of the low bits of a random number stands for one shell.
  constexpr int next(int seat, Shells shells) {
    assert(seat >= 0 && seat < std::ssize(made_));
    const uint64_t bits = split_mix(seed_, 4 * made_[seat]++ + seat + 1);
    return shells.throw_for(mouths_in[bits & ((1U << static_cast<unsigned>(shells.count())) - 1)]);
  }

 private:
  static constexpr auto mouths_in = [] {
    std::array<uint8_t, 64> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits)
      table[bits] = static_cast<uint8_t>(std::popcount(bits));
    return table;
  }();

  uint64_t seed_;
  std::array<uint64_t, 4> made_{};
};

/// A SplitMix64 generator. Unlike <random>'s distributions, it gives the same choices with every
/// standard library.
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
