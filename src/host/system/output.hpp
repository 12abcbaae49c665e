#pragma once

#include <chrono>
#include <exception>
#include <string>
#include <string_view>

#include "text/display.hpp"

namespace kavade {

/// Writes every byte, or throws a Failure that names `name`.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

/// Colour on a terminal, unless NO_COLOR is set.
Style style_for(int descriptor);

/// On standard error, where a failed write could not be reported anyway.
void write_to_standard_error(const std::string& text);

/// "kavade: `message`" there.
void remark(std::string_view message);

/// A buffer before a descriptor. What is not flushed is dropped, so no failed write goes unseen.
class Output {
 public:
  Output(int descriptor, std::string name);
  static Output standard();
  static Output standard_error();

  void write(std::string_view text);

  /// For text that holds a record's own characters: a terminal gets its controls as escapes.
  void write_untrusted(std::string_view text);

  /// A failed write is then reported only by flush(), so that a report cannot cost the real work.
  void put_off_failure() { puts_off_failure_ = true; }

  void flush();
  bool is_terminal() const { return terminal_; }
  Style style() const { return style_for(descriptor_); }

 private:
  void send(std::string_view text);

  int descriptor_;
  std::string name_;
  bool terminal_;
  bool puts_off_failure_ = false;
  std::exception_ptr failure_;
  std::string buffer_;
};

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
