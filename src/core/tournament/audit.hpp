#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "record/record.hpp"
#include "tournament/copies.hpp"
#include "tournament/player_index.hpp"

namespace kavade {

/// In the order of the shells' `values`.
using ThrowCounts = std::array<uint64_t, Shells::max_values>;

uint64_t total_of(const ThrowCounts& counts);

/// With fewer, a player is expected to make under five of the rarest throw, and the test is
/// unsound.
constexpr uint64_t min_throws_tested(Shells shells) {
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

/// Each player's throws with one kind of shells, and what the audit makes of them.
class ThrowTally {
 public:
  explicit ThrowTally(Shells shells) : shells_(shells) {}

  void add(const Record& record);
  bool has_games() const { return has_games_; }
  ThrowAudit audit() const { return audit_throws(throws_, shells_); }

  /// Each named player's throws.
  const std::vector<ThrowCounts>& throws() const { return throws_; }
  const std::string& name(size_t player) const { return player_index_.name(player); }
  uint64_t unnamed_throws() const { return unnamed_throws_; }

 private:
  size_t player_at(const Record& record, int seat);

  Shells shells_;
  PlayerIndex player_index_;
  std::vector<ThrowCounts> throws_;
  uint64_t unnamed_throws_ = 0;
  bool has_games_ = false;

  /// How far each player has been through each seeded stream. Meeting it again is no new evidence.
  std::unordered_map<uint64_t, uint64_t> streams_;
};

/// Gathers each player's throws, over all games with throws, and the copied games.
struct Audit {
  ThrowTally four_shells{Shells::four()};
  ThrowTally six_shells{Shells::six()};
  CopyFinder copy_finder;

  /// A faulty game counts up to its fault.
  void add(const ParsedGame& parsed);
};

}  // namespace kavade
