#pragma once

#include <unordered_map>

#include "record/record.hpp"
#include "text/json_writer.hpp"
#include "tournament/roster.hpp"
#include "tournament/throw_audit.hpp"

namespace kavade {

/// Each player's throws with one kind of shells, and what the audit makes of them.
class ThrowTally {
 public:
  explicit ThrowTally(Shells shells) : shells_(shells) {}

  void add(const Record& record);
  bool has_games() const { return has_games_; }
  ThrowAudit audit() const { return audit_throws(throws_, shells_); }

  std::string text() const;

  /// An object for each player.
  void write_players(JsonWriter& json, bool only_flagged) const;

 private:
  size_t player_at(const Record& record, int seat);

  Shells shells_;
  Roster roster_;
  std::vector<ThrowCounts> throws_;
  uint64_t unnamed_throws_ = 0;
  bool has_games_ = false;

  /// How far each player has been through each seeded stream. Meeting it again is no new evidence.
  std::unordered_map<uint64_t, uint64_t> streams_;
};

}  // namespace kavade
