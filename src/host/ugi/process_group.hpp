// Starting an engine's command in a process group of its own, which can be paused, measured, held
// to a limit on memory, and killed as one. ChildProcess adds the conversation.

#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <future>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "system/descriptor.hpp"
#include "system/failure.hpp"
#include "system/process_tree.hpp"

namespace kavade {

/// How to start a program.
struct Launch {
  std::string command;
  std::string folder{};      ///< Where it starts, if not in our own folder.
  bool owns_folder = false;  ///< The folder is the program's own, so isolation shows it whole.
  uint64_t memory_mb = 0;    ///< The limit on all its processes together, or 0 for none.
  /// If it is isolated, this is the bubblewrap command that stands for `command`.
  std::vector<std::string> sandboxed{};
  std::optional<size_t> core{};  ///< The only core that it may run on.

  bool is_isolated() const { return !sandboxed.empty(); }
};

/// A program cannot be started, and the fault lies with it or with its command.
struct CannotRun : Failure {
  using Failure::Failure;
};

/// Looks a program up as a shell would, by default on our PATH. Returns "" if it is not found.
std::string find_program(const std::string& name, std::optional<std::string_view> search_path = {});

/// Splits a command into words by a shell's quoting rules, and expands nothing. Throws a Failure if
/// it is empty or leaves a quote open.
std::vector<std::string> command_words(std::string_view command);

/// Bubblewrap says only that a file is missing. If `last_error` is such a line, this finds the
/// cause, and otherwise it returns "".
std::string why_sandbox_did_not_start(const Launch& launch, std::string_view last_error);

/// Returns the read end and then the write end of a new pipe, or throws a Failure.
std::array<Descriptor, 2> make_pipe();

/// A program and whatever it starts in its process group. They are all killed when this is
/// destroyed, or when our own process ends in any way. Only isolation keeps a child in the group.
class ProcessGroup {
 public:
  /// `streams` become its standard input, output and error. Throws a Failure if it cannot be run.
  ProcessGroup(const Launch& launch, const std::array<Descriptor, 3>& streams);
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;
  ~ProcessGroup();

  pid_t leader() const { return leader_; }
  /// The program and its descendants, without bubblewrap's own processes.
  std::vector<pid_t> processes() const;

  /// Pauses or resumes the group if it is isolated.
  void set_paused(bool is_paused);

  /// Measures the processes now, and returns the most that any measurement has seen.
  ResourceUsage measure();
  /// Says which limit the group was killed for, as in "used more than 512 MB of memory", or returns
  /// "".
  std::string broken_limit() const;

 private:
  void enforce_limits(const std::future<void>& stop);

  pid_t leader_ = -1;
  std::array<Descriptor, 2> lifeline_;  ///< A pipe whose closing kills the group.
  bool is_isolated_;
  uint64_t memory_mb_;
  std::atomic<bool> is_paused_ = false;
  std::atomic<bool> has_run_since_check_ = true;

  mutable std::mutex mutex_;  ///< Guards the next two members, which the watchdog writes.
  ResourceUsage usage_;
  std::string broken_limit_;
  std::promise<void> stop_watchdog_;
  std::thread watchdog_;
};

}  // namespace kavade
