// Annotates a game with scores, marks for mistakes and better lines. Call `analyse` with a record
// and an Engine.

#pragma once

#include "analysis/evaluator.hpp"

namespace kavade {

/// What one player's choices and throws did to their expected score, in the main line.
struct PlayerSummary {
  double lost_by_choices = 0;
  double luck = 0;
  std::array<int, mistakes.size()> mistake_counts{};
};

struct AnalysisSummary {
  std::array<PlayerSummary, max_seats> seats{};
  bool are_exact = true;  ///< Whether every score was proven, and none estimated.
};

/// Annotates every line, replacing any earlier analysis. The record is changed only at the end, so
/// an engine that fails leaves it as it was.
AnalysisSummary analyse(Record& record, Engine& engine, const Progress& progress);

}  // namespace kavade
