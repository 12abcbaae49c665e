// A whole match between engines, as `kavade match` plays it. Construct a Match from its settings,
// call `run`, and then report its scoreboard.

#pragma once

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "referee/game_table.hpp"
#include "referee/match_report.hpp"
#include "referee/program_digest.hpp"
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

  /// Whether the file still holds the games that a redo replaces.
  bool awaits_redo() const { return file_.has_games_to_set_aside(); }

  MatchHeading heading() const;
  const Scoreboard& scoreboard() const { return board_; }

  /// While a match is watched, it keeps each game's board for `view`, and shows no progress line.
  /// Another thread may call these two while the match runs.
  void set_watched(bool is_watched) { is_watched_ = is_watched; }
  MatchView view();

 private:
  ResumedMatch settle_settings(const std::vector<std::string>& redo);
  uint64_t games_needed() const;
  void count_resumed_games();
  void warn_of_settings();
  bool has_worked_before(size_t entrant) const;
  void try_engines();
  void show_progress();
  std::optional<Fixture> next_fixture();
  GameTable::Spectator spectator_for(size_t worker, const Fixture& fixture);
  void save_game(const Fixture& fixture, FinishedGame game);

  MatchSettings settings_;
  MatchFile file_;
  /// Reading it completes the settings, which the members below depend on.
  ResumedMatch resumed_;
  Schedule schedule_;
  Scoreboard board_;
  EngineLedger ledger_;
  ProgramWatch programs_;
  std::unique_ptr<GameTable> first_table_;  ///< Started early, to learn the engines' names.
  bool is_overloaded_ = false;  ///< The games are timed, and there are more jobs than cores.
  std::unordered_set<uint64_t> resumed_numbers_;
  std::atomic<bool> is_watched_ = false;

  // While the match runs, this guards the scoreboard, the file and the members below.
  std::mutex mutex_;
  uint64_t next_number_ = 0;
  uint64_t forfeits_ = 0;
  std::exception_ptr failure_;
  ProgressLine progress_;
  Clock::duration report_gap_ = std::chrono::seconds(3);
  Clock::time_point next_report_ = Clock::now() + report_gap_;
  std::optional<MatchView> score_view_;  ///< It has no games, and lasts until the score changes.

  std::mutex games_mutex_;  ///< Guards the next member, so that no move waits for the file.
  std::map<size_t, GameView> games_in_view_;  ///< By worker.
};

}  // namespace kavade
