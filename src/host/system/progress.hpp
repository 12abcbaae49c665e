#pragma once

#include <chrono>
#include <string>

namespace kavade {

/// One line on standard error that rewrites itself. It shows only on a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  bool is_on_terminal() const { return on_terminal_; }

  /// Whether it is worth making the text for show().
  bool is_due() const;
  void show(const std::string& text);
  void clear();

 private:
  bool on_terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace kavade
