#pragma once

#include <sys/types.h>

#include <array>
#include <string>

#include "system/descriptor.hpp"

namespace kavade {

/// A program and all that it starts. They are killed when this ends, or when we do, however that
/// is.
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
  std::array<Descriptor, 2> lifeline_;
};

}  // namespace kavade
