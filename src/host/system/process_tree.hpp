// A process with all its descendants, as /proc shows them, and the resources that they use.

#pragma once

#include <sys/types.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <vector>

namespace kavade {

struct ResourceUsage {
  std::chrono::nanoseconds processor_time{};
  uint64_t peak_bytes = 0;  ///< Of resident memory.

  /// Adds a later run of the same program.
  void add(const ResourceUsage& run) {
    processor_time += run.processor_time;
    peak_bytes = std::max(peak_bytes, run.peak_bytes);
  }
};

/// The process and its descendants, breadth first. The search stops once it has found over `limit`.
std::vector<pid_t> process_tree(pid_t root, size_t limit);

/// The processor time so far, with that of children that have ended. The peak is the memory that
/// they all hold now, or the most that any one has held, whichever is more.
ResourceUsage usage_of(const std::vector<pid_t>& processes);

}  // namespace kavade
