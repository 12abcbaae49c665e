// Solves Singhasan by value iteration. Captures send pieces back, so positions recur and one
// backward pass is not enough: the table is swept until its values converge.

#pragma once

#include <functional>
#include <span>

#include "search/exact/table_layout.hpp"

namespace kavade {

struct SweepProgress {
  int sweep;           ///< Counted from 1.
  double done;         ///< The fraction of this sweep that is finished.
  double last_change;  ///< The most that the sweep before moved an expected score.
};

/// Calls `work(task)` for each task below `count`, in any order or at once, and waits for them.
using TaskRunner = std::function<void(size_t count, const std::function<void(size_t)>& work)>;

/// The solver stops when a sweep changes no expected score by this much.
inline constexpr double settled_change = 5e-6;

/// Fills `leads`, which must start as zeros, with each slot's lead for the mover, from -1 to 1. The
/// values do not depend on how the tasks are scheduled.
void solve_singhasan(const TableLayout& layout, std::span<float> leads, const TaskRunner& run,
                     const std::function<void(const SweepProgress&)>& progress);

}  // namespace kavade
