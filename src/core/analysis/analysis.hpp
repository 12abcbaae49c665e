// Annotates a game with scores, marks for mistakes, their reasons and better lines. Call `analyse`
// with a record and an Engine.

#pragma once

#include "analysis/evaluator.hpp"
#include "analysis/players.hpp"
#include "rules/reason.hpp"

namespace kavade {

/// What one player's choices and throws did to their expected score, in the main line.
struct PlayerSummary {
  double lost_by_choices = 0;
  double luck = 0;
  std::array<int, mistakes.size()> mistake_counts{};
};

/// A play of the main line that lost enough for a mark.
struct MarkedPlay {
  int turn;
  int seat;
  size_t first;   ///< How many actions of the main line come before the play.
  size_t marked;  ///< How many come before the move that has the mark.
  std::string position;
  std::vector<std::string> moves;
  std::vector<std::string> better;
  double loss;
  int mark;
  std::vector<ReasonCode> reasons;
  std::string text;
};

struct AnalysisSummary {
  std::array<PlayerSummary, max_seats> seats{};
  bool are_exact = true;  ///< Whether every score was proven, and none estimated.
  SeatSet judged = every_seat;
  std::vector<MarkedPlay> marked{};
};

/// Threads that a front lends for one game. The analysis is the same with any number of them.
struct SpareThreads {
  size_t count = 0;

  /// Makes an engine like the caller's. It may be called on any thread.
  std::function<std::unique_ptr<Engine>()> copy_engine{};

  /// Calls `work(number)` for each number below the first argument, and waits for them all. Number
  /// 0 runs on the caller's thread.
  std::function<void(size_t, const std::function<void(size_t)>& work)> run{};
};

/// Annotates every line, replacing any earlier analysis. Every action gets a score, but only the
/// plays of the `judged` seats get marks. The record is changed only at the end, so an engine that
/// fails leaves it as it was. `progress` is called only on the caller's thread.
AnalysisSummary analyse(Record& record, Engine& engine, const Progress& progress,
                        SeatSet judged = every_seat, const SpareThreads& spare = {});

}  // namespace kavade
