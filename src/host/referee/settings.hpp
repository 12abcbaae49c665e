// The settings of a match between engines. Fill in a MatchSettings and give it to a Match.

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

/// The memory that a competition allows each entrant, unless it is told otherwise.
inline constexpr uint64_t competition_memory_mb = 1024;

/// The random plies of a match that is given no openings. Where no throws vary the games, two
/// engines would otherwise play the same one again and again.
constexpr uint64_t default_random_plies(const GameInfo& game) {
  if (game.has_throws) return 0;
  return game.is_small ? 2 : 4;
}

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
  bool play_on = false;  ///< With more than two seats, a forfeit is an out.
  bool isolate = false;
  uint64_t memory_mb = 0;
  /// In a competition, the number of entrants that it began with. Those after them came late. In
  /// any other match it is 0.
  size_t first_entrants = 0;

  // The rest are not part of `key()`. The seed has a tag of its own, and the others do not change
  // how any one game is played.
  std::optional<uint64_t> seed{};
  std::optional<uint64_t> games{};
  Shard shard{};
  size_t jobs = 1;
  std::string log_folder{};
  std::string output{};
  bool resume = false;
  std::string roster{};  ///< The file that a competition's engines come from.
  /// The entrants whose games have been played again, by number, in the order of the requests.
  std::vector<size_t> redone{};
  std::vector<uint32_t> programs{};  ///< Each entrant's `program_digest`.

  bool is_competition() const { return first_entrants > 0; }
  /// Whether each game gets new processes.
  bool restarts_engines() const { return is_competition() || isolate; }
  bool has_several_tables() const { return std::ssize(engines) > start->seats(); }

  const TimeControl& time_of(size_t engine) const;

  /// The TimeControl tag: "movetime 100", or "movetime 100, 2: depth 3" if engine 2 has its own.
  std::string time_text() const;

  /// A hash of the settings, kept in the MatchKey tag so that two matches cannot share a file.
  std::string key() const;
  /// Whether a saved match's key is of these settings. Releases before 1.2.0 had no `play_on`,
  /// `isolate` or `memory_mb`, and left them out of it.
  bool fits_key(std::string_view saved) const;
  /// A hash of the names of the first `count` engines, in their order.
  std::string roster_key(size_t count) const;

 private:
  std::string key_with(std::string_view line) const;
};

}  // namespace kavade
