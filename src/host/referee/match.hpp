// A whole match between engines, as `kavade match` plays it. Construct a Match from its settings,
// call `run`, and then report its scoreboard.

#pragma once

#include <exception>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "referee/game_table.hpp"
#include "referee/match_report.hpp"
#include "referee/resumption.hpp"
#include "system/output.hpp"

namespace kavade {

class Match {
 public:
  /// Reads any games to resume from, and starts each engine once. If either fails, it throws a
  /// Failure and leaves the output file untouched. `redo` names entrants whose games are played
  /// again.
  Match(MatchSettings settings, const std::vector<std::string>& redo);

  /// Plays on `jobs` threads until the games are done or the SPRT reaches a verdict. If it throws a
  /// Failure or Interrupted, the scoreboard holds exactly the games that were written.
  void run();

  MatchHeading heading() const;
  const Scoreboard& scoreboard() const { return board_; }

 private:
  ResumedMatch settle_settings(const std::vector<std::string>& redo);
  void count_resumed_games();
  void warn_of_settings();
  void try_engines();
  void show_progress();
  std::optional<Fixture> next_fixture();
  void save_game(const Fixture& fixture, FinishedGame game);

  MatchSettings settings_;
  MatchFile file_;
  /// Reading it completes the settings, which the members below depend on.
  ResumedMatch resumed_;
  Schedule schedule_;
  Scoreboard board_;
  EngineLedger ledger_;
  std::unique_ptr<GameTable> first_table_;  ///< Started early, to learn the engines' names.
  bool is_overloaded_ = false;  ///< The games are timed, and there are more jobs than cores.
  std::unordered_set<uint64_t> resumed_numbers_;

  // While the match runs, this guards the scoreboard, the file and the members below.
  std::mutex mutex_;
  uint64_t next_number_ = 0;
  uint64_t forfeits_ = 0;
  std::exception_ptr failure_;
  ProgressLine progress_;
  Clock::duration report_gap_ = std::chrono::seconds(3);
  Clock::time_point next_report_ = Clock::now() + report_gap_;
};

}  // namespace kavade
