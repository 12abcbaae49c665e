// What Linux can tell us about this machine: its cores, its free memory, the processor time of a
// process, and the date.

#pragma once

#include <sys/types.h>

#include <sched.h>
#include <chrono>
#include <cstdint>
#include <string>

#include "system/descriptor.hpp"

namespace kavade {

/// The number of cores that this process may run on, within any cgroup quota.
size_t usable_cores();

/// A core that as few others as possible have claimed, in this process or in any other. Two matches
/// on one machine would otherwise confine their engines to the same core.
class CoreClaim {
 public:
  CoreClaim();
  size_t core() const { return core_; }

 private:
  size_t core_ = 0;
  Descriptor token_;
};

/// Keeps this thread on one of its cores for as long as the object lives. A program that the thread
/// starts meanwhile stays there for good.
class CorePin {
 public:
  explicit CorePin(size_t core);
  CorePin(const CorePin&) = delete;
  CorePin& operator=(const CorePin&) = delete;
  ~CorePin() { ::sched_setaffinity(0, sizeof allowed_, &allowed_); }

 private:
  cpu_set_t allowed_{};
};

/// Raises the limit on open files, as far as the system allows, to make room for this many more.
void allow_open_files(size_t count);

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
