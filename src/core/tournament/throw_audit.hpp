#pragma once

#include <optional>
#include <vector>

#include "rules/throws.hpp"

namespace kavade {

/// In the order of the shells' `values`.
using ThrowCounts = std::array<uint64_t, Shells::most_values>;

uint64_t total_of(const ThrowCounts& counts);

/// With fewer, a player is expected to make under five of the rarest throw, and the test is
/// unsound.
constexpr uint64_t least_throws_tested(Shells shells) {
  return static_cast<uint64_t>(5 / shells.chance_of(shells.values().back()));
}

/// The chance that anyone at all in an honest field is flagged.
inline constexpr double false_alarm_rate = 0.002;

struct ThrowAudit {
  struct Player {
    /// How often chance would set some honest player of this field as far apart. Nothing if there
    /// are too few throws to tell.
    std::optional<double> chance;
    bool flagged = false;
  };

  Shells shells;
  std::vector<Player> players;

  /// The chance that a shell lands mouth up, fitted to the players who are not flagged.
  std::optional<double> mouth_up;
};

ThrowAudit audit_throws(const std::vector<ThrowCounts>& players, Shells shells);

}  // namespace kavade
