#pragma once

#include <vector>

#include "referee/settings.hpp"

namespace kavade {

/// One game of a match.
struct Fixture {
  uint64_t number;  ///< From 0.
  uint64_t group;   ///< The games of a group are one table of engines in each rotation.
  uint64_t round;   ///< The groups of a round, one for each table, share a seed and an opening.
  std::array<size_t, max_seats> engines;  ///< By seat.
};

/// Says what each game of a match is from its number alone, so that jobs, shards and resumed runs
/// all agree.
class Schedule {
 public:
  Schedule(size_t engines, int seats, bool gauntlet);

  Fixture fixture(uint64_t number) const;
  uint64_t group_size() const { return tables_.front().size(); }
  uint64_t round_size() const { return group_size() * tables_.size(); }

  bool is_in(Shard shard, uint64_t number) const {
    return number / group_size() % shard.count == shard.index;
  }

  /// How many of the first `games` games are in the shard.
  uint64_t count_in(Shard shard, uint64_t games) const;

 private:
  void add_tables(std::vector<size_t>& table, size_t engines, size_t size);

  int seats_;
  std::vector<std::vector<size_t>> tables_;
};

}  // namespace kavade
