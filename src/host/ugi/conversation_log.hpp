// The log of everything that one worker of a match and its engines say to each other.

#pragma once

#include <chrono>
#include <map>
#include <string>

#include "system/descriptor.hpp"

namespace kavade {

/// A file that is only ever added to. Each addition is one write, so threads may share it.
class LogFile {
 public:
  /// Creates the file if need be, or throws a Failure.
  explicit LogFile(std::string path);

  void append(std::string_view text) const;

 private:
  std::string path_;
  Descriptor file_;
};

class ConversationLog {
 public:
  explicit ConversationLog(std::string path) : file_(std::move(path)) {}

  /// `direction` is '>' for text sent to the engine, '<' for its output, '!' for its standard error
  /// and '#' for a note. An engine's output is limited between two of our own messages, and the
  /// limit is halved whenever it is passed, so that a flood cannot fill the disk.
  void add(std::string_view engine, char direction, std::string_view text);

 private:
  struct Allowance {
    size_t limit = size_t{256} << 10U;
    size_t used = 0;
  };

  LogFile file_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::map<std::string, Allowance, std::less<>> allowances_;  ///< By the engine's name.
};

}  // namespace kavade
