// What Linux can tell us about this machine: its cores, its free memory, the processor time of a
// process, and the date.

#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string>

namespace kavade {

/// The number of cores that this process may run on, within any cgroup quota.
size_t usable_cores();

/// The bytes that can be allocated without swapping, within any cgroup limit.
uint64_t available_memory();

struct ProcessorTime {
  std::chrono::nanoseconds running{};
  std::chrono::nanoseconds waiting{};  ///< Time spent ready to run with no core free.
};

/// The times of a process's main thread, or zeros if the system does not report them.
ProcessorTime processor_time_of(pid_t process);

/// The local date, as 2026-12-25.
std::string today();

}  // namespace kavade
