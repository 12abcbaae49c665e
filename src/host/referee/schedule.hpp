// Who plays each game of a match, and with which seed and opening. All of it follows from the
// game's number, so jobs, shards and resumed runs agree.
//
// A table is a set of engines that play together. A group is the games in which one table rotates
// through the seats: a pair of games, for two engines. A cycle is one group for every table.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "referee/settings.hpp"
#include "referee/table_order.hpp"

namespace kavade {

/// One game of a match. Its numbers count from 0.
struct Fixture {
  uint64_t number;
  std::array<size_t, max_seats> engines;  ///< The engine in each seat.
  uint64_t seed;                          ///< Only the games of one group share it.
  uint64_t opening;                       ///< An index into the openings, to be wrapped round.
  uint64_t rotation;                      ///< Its place among the games of its group.
};

/// The most games that a competition may plan for its first entrants. A late entrant's games are
/// numbered from this many times its own number.
inline constexpr uint64_t max_competition_games = 1'000'000;

class Schedule {
 public:
  /// The settings must have their seed. Throws a Failure if there are too many tables or games.
  explicit Schedule(const MatchSettings& settings);

  /// Whether the game is planned, and belongs to the settings' shard. Groups go to the shards in
  /// turn.
  bool has(uint64_t number) const;
  /// The lowest number from `number` on that the schedule `has`.
  std::optional<uint64_t> next_from(uint64_t number) const;
  /// How many games the schedule `has`.
  uint64_t size() const;
  uint64_t group_size() const { return group_size_; }

  Fixture fixture(uint64_t number) const;

 private:
  /// The games between the first entrants, or those of one late entrant against all before it.
  struct Stage {
    uint64_t first;
    uint64_t end;
    std::vector<EngineTable> tables;
  };

  std::vector<EngineTable> tables_with(EngineTable fixed, size_t engines) const;
  void add_late_entrant(size_t entrant);

  const MatchSettings& settings_;
  uint64_t group_size_;
  std::vector<Stage> stages_;
};

}  // namespace kavade
