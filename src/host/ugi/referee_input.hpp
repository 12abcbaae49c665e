#pragma once

#include <chrono>

#include "system/line_buffer.hpp"

namespace kavade {

/// An engine's standard input, which it must also watch while it searches.
class RefereeInput {
 public:
  /// Waits for a line. Nothing at the end of the input.
  std::optional<std::string_view> next_line();

  /// What has come in since the search began. `wait` blocks for a moment if nothing has.
  struct News {
    bool stop = false;
    bool quit = false;
    bool has_ended = false;
    int pings = 0;  ///< `isready` lines, which are taken and must be answered.
  };
  News look(bool wait);

 private:
  void fill();

  LineBuffer lines_;
  bool ended_ = false;
};

}  // namespace kavade
