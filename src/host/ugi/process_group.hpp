// Starting an engine's command in a process group of its own, so that nothing which it starts can
// outlive it. ChildProcess adds the conversation.

#pragma once

#include <sys/types.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "system/descriptor.hpp"

namespace kavade {

/// Splits a command into words by a shell's quoting rules, and expands nothing. Throws a Failure if
/// it is empty or leaves a quote open.
std::vector<std::string> command_words(std::string_view command);

/// Returns the read end and then the write end of a new pipe, or throws a Failure.
std::array<Descriptor, 2> make_pipe();

/// A program and everything that it starts. They are all killed when this is destroyed, or when our
/// own process ends in any way.
class ProcessGroup {
 public:
  /// `streams` become its standard input, output and error. Throws a Failure if it cannot be run.
  ProcessGroup(const std::string& command, const std::array<Descriptor, 3>& streams);
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;
  ~ProcessGroup();

  pid_t leader() const { return leader_; }

 private:
  pid_t leader_ = -1;
  std::array<Descriptor, 2> lifeline_;  ///< A pipe whose closing kills the group.
};

}  // namespace kavade
