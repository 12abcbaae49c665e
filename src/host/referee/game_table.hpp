// Refereeing single games between engines. Each worker thread of a Match has one GameTable, and
// calls `play` for each fixture that it takes.

#pragma once

#include <bitset>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "record/record.hpp"
#include "referee/engine_ledger.hpp"
#include "referee/match_view.hpp"
#include "referee/schedule.hpp"
#include "system/machine.hpp"

namespace kavade {

struct FinishedGame {
  Record record;
  std::vector<std::string> forfeits{};  ///< Who forfeited, and why.
  std::bitset<max_seats> absent{};      ///< The seats that the record's Absent tag lists.
  bool has_time_forfeit = false;
  bool engine_was_starved = false;  ///< An engine lost on time after long waits for a core.
};

/// Owns the engines' processes. Unless the settings restart them for each game, it keeps each until
/// it forfeits. No process plays two games with the same throws.
class GameTable {
 public:
  GameTable(const MatchSettings& settings, size_t worker, EngineLedger& ledger);
  GameTable(const GameTable&) = delete;
  GameTable& operator=(const GameTable&) = delete;
  ~GameTable();

  /// An upper bound on the file descriptors that one table needs.
  static size_t most_open_files(const MatchSettings& settings);

  /// Starts an engine before the match, waits until it is ready, and returns it. If it fails, a
  /// competition warns and returns null, and every table then has it forfeit at once. Any other
  /// match throws a Failure.
  EngineClient* try_engine(size_t index);

  /// It is shown the board at the start of a game and after each action.
  using Spectator = std::function<void(const BoardView&)>;

  /// Plays one game. The record gets its players, seed, moves, result and termination.
  FinishedGame play(const Fixture& fixture, const Spectator& spectator);

  /// Ends every process.
  void dismiss_all();

 private:
  class GameRunner;

  /// One of an engine's processes.
  struct ProcessKey {
    size_t engine;
    size_t copy = 0;  ///< An engine with several seats in a game has a process for each.
    /// The games of a group share their throws, which a process could remember. Each rotation
    /// therefore has processes of its own, and they live on from one group to the next.
    size_t rotation = 0;

    bool operator<(const ProcessKey& other) const {
      return std::tie(engine, copy, rotation) < std::tie(other.engine, other.copy, other.rotation);
    }
  };

  /// Starts the process if need be. If that fails, a competition throws an EngineFault, and any
  /// other match a Failure.
  EngineClient& engine(ProcessKey key);
  void start(ProcessKey key);
  void dismiss(ProcessKey key);
  void dismiss_other_rotations(ProcessKey key);
  void measure_now_and_then();
  /// Adds what the process has to say to the entry, and writes that in the engine's log, if there
  /// is one.
  void write_log(ProcessKey key, LogEntry entry);

  const MatchSettings& settings_;
  std::optional<CoreClaim> core_;
  EngineLedger& ledger_;
  std::optional<ConversationLog> log_;
  bool has_played_ = false;
  Clock::time_point next_measurement_;
  std::map<ProcessKey, std::unique_ptr<EngineClient>> engines_;
};

}  // namespace kavade
