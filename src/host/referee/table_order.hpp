// The order in which the tables of a round robin between engines play. However many of them are
// played, each engine has sat at the same number, to within one.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/action.hpp"

namespace kavade {

/// The engines at one table, by their numbers from 0.
struct EngineTable {
  std::array<uint8_t, max_seats> engines{};
  uint8_t size = 0;

  void add(size_t engine) { engines[size++] = static_cast<uint8_t>(engine); }
  const uint8_t* begin() const { return engines.data(); }
  const uint8_t* end() const { return engines.data() + size; }
};

/// The number of ways to choose `size` of `engines`.
uint64_t count_tables(size_t engines, size_t size);

/// Every table of `size` engines, once each, in the balanced order.
std::vector<EngineTable> balanced_tables(size_t engines, size_t size);

}  // namespace kavade
