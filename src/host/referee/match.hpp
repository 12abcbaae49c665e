// A whole match between engines, as `kavade match` plays it. Construct a Match from its settings,
// call `run`, and then report its scoreboard.

#pragma once

#include <exception>
#include <mutex>
#include <unordered_set>

#include "referee/game_table.hpp"
#include "referee/match_file.hpp"
#include "referee/match_report.hpp"
#include "system/output.hpp"

namespace kavade {

class Match {
 public:
  /// Reads any games to resume from, and starts each engine once. If either fails, it throws a
  /// Failure and leaves the output file untouched.
  explicit Match(MatchSettings settings);

  /// Plays on `jobs` threads until the games are done or the SPRT reaches a verdict. If it throws a
  /// Failure or Interrupted, the scoreboard holds exactly the games that were written.
  void run();

  /// The settings, with the seed and the engines' names filled in.
  const MatchSettings& settings() const { return settings_; }
  MatchHeading heading() const;
  const Scoreboard& scoreboard() const { return board_; }

 private:
  void count_resumed_game(const Record& record);
  void name_engines();
  void show_progress();

  std::optional<Fixture> next_fixture();
  void save_game(const Fixture& fixture, FinishedGame game);

  MatchSettings settings_;
  std::string key_;
  Schedule schedule_;
  uint64_t games_;
  Scoreboard board_;
  MatchFile file_;
  std::unique_ptr<GameTable> first_table_;  ///< Started early, to learn the engines' names.
  bool is_overloaded_ = false;  ///< The games are timed, and there are more jobs than cores.
  std::unordered_set<uint64_t> resumed_games_;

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
