#pragma once

#include <map>

#include "referee/statistics.hpp"
#include "ugi/time_control.hpp"

namespace kavade {

/// Where a game's engines take over.
struct Opening {
  std::shared_ptr<const State> start;
  std::vector<Action> actions{};
};

struct Shard {
  uint64_t index = 0;
  uint64_t count = 1;
};

struct MatchSettings {
  std::shared_ptr<const State> start;
  std::vector<EngineSpec> engines{};
  TimeControl time{};
  std::map<size_t, TimeControl> own_times{};  ///< Of the engines that have their own limits.
  uint64_t max_moves = 0;
  std::vector<Opening> openings{};
  uint64_t random_plies = 0;
  bool gauntlet = false;
  std::optional<Sprt> sprt{};

  // These do not change what a game of a given number is, or are recorded by themselves.
  std::optional<uint64_t> seed{};
  std::optional<uint64_t> games{};
  Shard shard{};
  size_t jobs = 1;
  std::string log_folder{};
  std::string output{};
  bool resume = false;

  const TimeControl& time_of(size_t engine) const;

  /// "movetime 100", or "movetime 100, 2: depth 3".
  std::string time_text() const;

  /// Differs between matches that must not share a file.
  std::string key() const;
};

}  // namespace kavade
