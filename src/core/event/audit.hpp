// Looks for signs of cheating in an event: a player whose throws differ from the field's, and games
// that were copied. `add` each game to an Audit, and show it with render/audit_report.hpp.

#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "event/copies.hpp"
#include "event/player_index.hpp"
#include "record/record.hpp"

namespace kavade {

/// How often each value was thrown, in the order of the shells' `values`.
using ThrowCounts = std::array<uint64_t, Shells::max_values>;

uint64_t total_of(const ThrowCounts& counts);

/// With fewer throws than this, the expected count of the rarest value is under five, and the
/// chi-square approximation is unsound.
constexpr uint64_t min_throws_tested(Shells shells) {
  return static_cast<uint64_t>(5 / shells.chance_of(shells.values().back()));
}

/// The chance that anyone at all in an honest field is flagged.
inline constexpr double false_alarm_rate = 0.002;

struct ThrowAudit {
  struct Player {
    /// The Bonferroni-corrected p-value: how often some player of an honest field would differ this
    /// much. It is empty if there are too few throws to tell.
    std::optional<double> chance;
    bool flagged = false;
  };

  Shells shells;
  std::vector<Player> players;

  /// The chance that a shell lands mouth up, fitted to the players who are not flagged.
  std::optional<double> mouth_up;
};

/// Compares each player's throws with the rest of the field's, by a G-test (a likelihood-ratio
/// test).
ThrowAudit audit_throws(const std::vector<ThrowCounts>& players, Shells shells);

/// Counts each player's throws in the games that use one set of shells.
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

  /// How many throws of each seeded stream a player has made. The same throws in a later game are
  /// no new evidence, so they are not counted again.
  std::unordered_map<uint64_t, uint64_t> streams_;
};

/// Gathers each player's throws, over all games with throws, and the copied games.
struct Audit {
  ThrowTally four_shells{Shells::four()};
  ThrowTally six_shells{Shells::six()};
  CopyFinder copy_finder;

  /// A game with an error is counted up to that error.
  void add(const ParsedGame& parsed);
};

}  // namespace kavade
