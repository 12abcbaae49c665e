// Writing to standard output, standard error and open files. Results go through an Output, which
// reports a failed write, and messages for the user go through `remark`.

#pragma once

#include <chrono>
#include <exception>
#include <string>
#include <string_view>

#include "text/display.hpp"

namespace kavade {

/// Writes every byte, or returns false and leaves the cause in errno.
bool try_write_all(int descriptor, std::string_view bytes);

/// Writes every byte, or throws a Failure that names `name`.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

/// Chooses colour if the descriptor is a terminal, unless NO_COLOR is set or TERM is "dumb".
Style style_for(int descriptor);

/// Ignores a failed write, since there would be nowhere to report it.
void write_to_standard_error(const std::string& text);

/// While a full-screen view has the terminal, messages would spoil it and then vanish with it. So
/// those for a terminal can be held, and are written when they are no longer held.
void hold_messages(bool holds);

/// Writes the line "kavade: `message`" to standard error.
void remark(std::string_view message);

/// The same, unless the program has already said it.
void remark_once(const std::string& message);

/// A buffered writer to a descriptor that it does not own. The caller must call `flush`: the
/// destructor does not, because it could not report a failure.
class Output {
 public:
  Output(int descriptor, std::string name);
  static Output standard();
  static Output standard_error();

  void write(std::string_view text);

  /// Writes text that came from a record. On a terminal, control characters are escaped.
  void write_untrusted(std::string_view text);

  /// From now on only `flush` throws for a failed write, so that failing to print a report does not
  /// abort the work that it reports on.
  void defer_failure() { defers_failure_ = true; }

  void flush();
  bool is_terminal() const { return terminal_; }
  Style style() const { return style_for(descriptor_); }

 private:
  void send(std::string_view text);

  int descriptor_;
  std::string name_;
  bool terminal_;
  bool defers_failure_ = false;
  std::exception_ptr failure_;
  std::string buffer_;
};

/// One line on standard error that rewrites itself. It shows only on a terminal, and any other text
/// for the terminal erases it first.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  bool is_on_terminal() const { return on_terminal_; }

  /// Whether to call `show` now: there is a terminal, this thread has its turn, and the last update
  /// is 100 ms old.
  bool is_due() const;
  void show(const std::string& text);
  static void clear();

 private:
  bool on_terminal_;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace kavade
