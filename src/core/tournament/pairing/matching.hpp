#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace kavade {

/// Two players who may meet, and what is wrong with that, in falling order of importance.
struct Candidate {
  using Costs = std::array<uint32_t, 5>;

  uint32_t first;
  uint32_t second;
  Costs costs;
};

/// The candidates that seat each of the players, numbered from 0, exactly once, with the least sum
/// of the first cost, then of the second, and so on. Nothing if no choice seats them all.
std::optional<std::vector<Candidate>> cheapest_matching(size_t players,
                                                        const std::vector<Candidate>& candidates);

}  // namespace kavade
