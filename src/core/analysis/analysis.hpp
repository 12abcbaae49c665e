#pragma once

#include <functional>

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
  bool are_exact = true;
};

/// Annotates every line, in place of any earlier analysis. The record changes only after the last
/// advice. `progress` hears how many actions are done, and of how many.
AnalysisSummary analyse(Record& record, Engine& engine,
                        const std::function<void(size_t, size_t)>& progress);

}  // namespace kavade
