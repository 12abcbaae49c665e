#pragma once

#include <unordered_map>

#include "tournament/copies.hpp"
#include "tournament/roster.hpp"
#include "tournament/throw_audit.hpp"

namespace kavade {

/// Gathers each player's throws, over all games with throws, and the copied games.
class Audit {
 public:
  /// A faulty game counts up to its fault.
  void add(const Entry& entry);

  std::string text() const;
  std::string json() const;

 private:
  size_t player_at(const Record& record, int seat);

  Roster roster_;
  std::vector<ThrowCounts> throws_;
  uint64_t unnamed_throws_ = 0;
  CopyFinder copies_;

  /// How far each player has been through each seeded stream. Meeting it again is no new evidence.
  std::unordered_map<uint64_t, uint64_t> streams_;
};

}  // namespace kavade
