// The plan of a match between engines: the settings that the user chose, and the schedule that says
// who plays each game. Fill in a MatchSettings and give it to a Match.

#pragma once

#include <map>
#include <vector>

#include "referee/statistics.hpp"
#include "ugi/client.hpp"

namespace kavade {

/// A start position, and the actions that are played from it before the engines take over.
struct Opening {
  std::shared_ptr<const State> start;
  std::vector<Action> actions{};
};

/// One of `count` parts of a match that is split between machines. `index` counts from 0.
struct Shard {
  uint64_t index = 0;
  uint64_t count = 1;
};

struct MatchSettings {
  std::shared_ptr<const State> start;
  std::vector<EngineSpec> engines{};
  TimeControl time{};
  std::map<size_t, TimeControl> time_overrides{};  ///< Overrides `time`, by engine.
  uint64_t max_moves = 0;
  std::vector<Opening> openings{};
  uint64_t random_plies = 0;
  bool gauntlet = false;  ///< Every game includes the first engine.
  std::optional<Sprt> sprt{};

  // The rest are not part of `key()`. The seed has a tag of its own, and the others do not change
  // how any one game is played.
  std::optional<uint64_t> seed{};
  std::optional<uint64_t> games{};
  Shard shard{};
  size_t jobs = 1;
  std::string log_folder{};
  std::string output{};
  bool resume = false;

  const TimeControl& time_of(size_t engine) const;

  /// The TimeControl tag: "movetime 100", or "movetime 100, 2: depth 3" if engine 2 has its own.
  std::string time_text() const;

  /// A hash of the settings, kept in the MatchKey tag so that two matches cannot share a file.
  std::string key() const;
};

/// One game of a match. A table is a set of engines that play together. A group is the games in
/// which one table rotates through the seats: a pair of games, for two engines. A round is one
/// group for every table, and all its games share a seed and an opening. All three count from 0.
struct Fixture {
  uint64_t number;
  uint64_t group;
  uint64_t round;
  std::array<size_t, max_seats> engines;  ///< The engine in each seat.
};

/// Works out each game of a match from its number alone, so that jobs, shards and resumed runs all
/// agree.
class Schedule {
 public:
  Schedule(size_t engines, int seats, bool gauntlet);

  Fixture fixture(uint64_t number) const;
  uint64_t group_size() const { return tables_.front().size(); }
  uint64_t round_size() const { return group_size() * tables_.size(); }

  /// Whether a game belongs to the shard. Whole groups are dealt to the shards in turn.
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
