#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string>

namespace kavade {

/// The cores that this process may run on, within any quota of its control group.
size_t usable_cores();

/// The bytes that could be had without swapping, within any limit of its control group.
uint64_t available_memory();

struct ProcessorTime {
  std::chrono::nanoseconds running{};
  std::chrono::nanoseconds waiting{};  ///< Ready to run, with no core free.
};

/// Of a process's first thread. Zero where the system does not say.
ProcessorTime processor_time_of(pid_t process);

/// The local date, as 2026-12-25.
std::string today();

}  // namespace kavade
