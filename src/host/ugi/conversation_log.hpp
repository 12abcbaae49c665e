#pragma once

#include <chrono>
#include <string>

#include "system/descriptor.hpp"

namespace kavade {

/// What one worker and its engines said to each other, appended to a file.
class ConversationLog {
 public:
  explicit ConversationLog(std::string path);

  /// `direction` is '>' to the engine, '<' from it, '!' for its standard error and '#' for a note.
  /// A flood between two of our own messages is cut short, so that it cannot fill the disk.
  void add(std::string_view engine, char direction, std::string_view text);

 private:
  std::string path_;
  Descriptor file_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  size_t heard_ = 0;
};

}  // namespace kavade
