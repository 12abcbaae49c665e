#pragma once

#include <functional>
#include <span>

#include "search/exact/table_layout.hpp"

namespace kavade {

struct SweepProgress {
  int sweep;           ///< From 1.
  double done;         ///< Of this sweep, from 0 to 1.
  double last_change;  ///< The most that the sweep before moved an expected score.
};

/// Calls `work(task)` for each task below `count`, in any order or at once, and waits for them.
using TaskRunner = std::function<void(size_t count, const std::function<void(size_t)>& work)>;

/// It stops when a sweep moves no expected score by this much.
inline constexpr double settled_change = 5e-6;

/// Fills `leads`, which must start as zeros, with each slot's lead for the mover, from -1 to 1.
/// They do not depend on how the tasks are run.
void solve_singhasan(const TableLayout& layout, std::span<float> leads, const TaskRunner& run,
                     const std::function<void(const SweepProgress&)>& progress);

}  // namespace kavade
