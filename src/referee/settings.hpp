#pragma once

#include "engine/client.hpp"
#include "stats/sprt.hpp"

namespace kavade {

/// How long an engine may think: by a clock, or within `go` for each move.
struct TimeControl {
  GoLimits go{};
  std::optional<Milliseconds> clock{};
  Milliseconds increment{};
  Milliseconds margin{100};
  Milliseconds timeout = usual_search_timeout;  ///< Under a depth or node limit.
  Milliseconds start_timeout = usual_start_timeout;

  /// "10+0.1", in seconds, or "movetime 50".
  std::string text() const;

  /// How long to wait for a move that is not on a clock.
  Milliseconds allowed_for_move() const {
    return go.movetime ? Milliseconds(*go.movetime) + margin : timeout;
  }
};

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
  uint64_t most_moves = 0;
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

  /// Differs between matches that must not share a file.
  std::string key() const;
};

}  // namespace kavade
