// Minimum-cost perfect matching, on which Swiss pairing is built. List the pairs that are allowed,
// each with its costs, and `cheapest_matching` chooses among them.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace kavade {

/// Two players who may meet, and the penalties if they do, the most important first.
struct Candidate {
  using Costs = std::array<uint32_t, 7>;

  uint32_t first;
  uint32_t second;
  Costs costs;
};

/// Chooses candidates so that each player, numbered from 0, is in exactly one. It minimises the sum
/// of the first cost, then that of the second, and so on. Returns nothing if no choice pairs
/// everyone.
std::optional<std::vector<Candidate>> cheapest_matching(size_t players,
                                                        const std::vector<Candidate>& candidates);

}  // namespace kavade
