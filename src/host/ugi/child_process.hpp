#pragma once

#include <chrono>
#include <functional>

#include "system/line_buffer.hpp"
#include "ugi/process_group.hpp"
#include "ugi/watched_clock.hpp"

namespace kavade {

/// A program in a process group of its own, spoken to in lines. No call outlasts its deadline,
/// whatever the program does, and each throws Interrupted once a stop is asked for.
class ChildProcess {
 public:
  using Deadline = WatchedClock::Time;
  using ErrorSink = std::function<void(std::string_view)>;

  /// Throws a Failure if the program cannot be run. `on_error_output` gets whole lines, and may be
  /// empty.
  ChildProcess(const std::string& command, ErrorSink on_error_output);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  ~ChildProcess();

  /// Deadlines are by this clock.
  Deadline now() { return clock_.now(); }

  /// Whether it has spent much of its life waiting for a core.
  bool is_starved() const;

  /// False if the program stopped reading.
  bool send(std::string_view text, Deadline deadline);

  /// Nothing if the deadline passes or the program ends. The line lasts until the next call.
  std::optional<std::string_view> read_line(Deadline deadline);

  /// A line that has arrived already. `look` also tries one read.
  std::optional<std::string_view> waiting_line(bool look);

  /// Whether a line that starts with `word` is waiting by the deadline. No line is taken.
  bool will_say(std::string_view word, Deadline deadline);

  bool has_unread_input() const;

  void close_input() { input_.close(); }

  /// Discards its output meanwhile.
  bool wait_for_exit(Deadline deadline);

  /// It has exited, or closed its input or output.
  bool is_gone() const { return gone_; }

  /// "exited with status 3", say, with its last words on standard error.
  std::string describe_end();

  /// What it has sent of a line that it has not ended, for a message.
  std::string unfinished_line() const;

 private:
  void watch(const Descriptor& descriptor) { watch(descriptor.get()); }
  void watch(int descriptor);
  int milliseconds_until(Deadline deadline);
  void pass_on_errors(bool has_ended);
  void wait_for_event(Deadline deadline);
  bool has_spoken_already();
  bool read_output();
  bool read_errors();
  bool has_exited();

  ErrorSink on_error_output_;
  WatchedClock clock_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  ProcessGroup group_;
  Descriptor exit_;
  Descriptor events_;
  LineBuffer lines_;
  std::string error_line_;
  std::string last_errors_;
  std::string ending_;
  int waits_before_trying_ = 0;
  bool gone_ = false;
};

}  // namespace kavade
