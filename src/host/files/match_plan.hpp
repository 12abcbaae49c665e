// The small file that stands beside a match's games until the match has finished. The records
// cannot say how many games were planned, since a match that is made longer keeps its first games
// as they are.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kavade {

/// The plan's name is that of the games' file with this added.
inline constexpr std::string_view plan_ending = ".unfinished";

struct MatchPlan {
  std::optional<uint64_t> games{};  ///< What `--games` gave.

  /// Returns nothing unless the match in this file has yet to finish.
  static std::optional<MatchPlan> of(const std::string& games_path);

  /// Throws a Failure if it cannot be written.
  void write_beside(const std::string& games_path) const;
  static void remove_beside(const std::string& games_path);
};

}  // namespace kavade
