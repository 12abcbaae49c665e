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
  /// Reads what there is to resume and starts each engine once. Throws a Failure, with the output
  /// untouched, if either cannot be done.
  explicit Match(MatchSettings settings);

  /// Plays until the games are done or the SPRT ends. A Failure or Interrupted ends it early, and
  /// the scoreboard then holds exactly the games that were written.
  void run();

  /// With the seed and the engines' names filled in.
  const MatchSettings& settings() const { return settings_; }
  MatchHeading heading() const;
  const Scoreboard& scoreboard() const { return board_; }

 private:
  void count_finished(const Record& record);
  void name_engines();
  void show_progress();
  void work(GameTable& table);
  std::optional<Fixture> next_fixture();
  void finish_game(const Fixture& fixture, FinishedGame game);

  MatchSettings settings_;
  std::string key_;
  Schedule schedule_;
  uint64_t games_;
  Scoreboard board_;
  MatchFile file_;
  std::unique_ptr<GameTable> first_table_;
  bool is_overloaded_ = false;
  std::unordered_set<uint64_t> finished_before_;

  std::mutex mutex_;
  uint64_t next_number_ = 0;
  uint64_t forfeits_ = 0;
  std::exception_ptr failure_;
  ProgressLine progress_;
  Clock::duration report_gap_ = std::chrono::seconds(3);
  Clock::time_point next_report_ = Clock::now() + report_gap_;
};

}  // namespace kavade
