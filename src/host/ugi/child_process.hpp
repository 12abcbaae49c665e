// Talking to another program in lines of text over pipes, with a deadline on every wait. It knows
// nothing of the protocol, which EngineClient adds.

#pragma once

#include <chrono>
#include <functional>

#include "system/line_buffer.hpp"
#include "ugi/process_group.hpp"

namespace kavade {

/// The clock that times an engine. It runs only while the referee keeps reading it. A long gap
/// between two readings means that the referee was suspended or had no core, and that time is not
/// charged to the engine.
class WatchedClock {
 public:
  using Duration = std::chrono::steady_clock::duration;
  using Time = std::chrono::time_point<WatchedClock, Duration>;

  /// The owner must read the clock at least this often while it waits.
  static constexpr std::chrono::milliseconds longest_wait{10};

  Time now() { return advance_to(std::chrono::steady_clock::now()); }

  /// What the last reading gave.
  Time latest() const { return watched_; }

  /// Takes a reading at the given real time. Tests use it in place of `now`.
  Time advance_to(std::chrono::steady_clock::time_point real) {
    constexpr std::chrono::milliseconds slack{20};
    const Duration gap = real - last_reading_;
    last_reading_ = real;
    // A long gap still counts for 1 ms, so that a hang is caught even if every reading is late.
    return watched_ += gap > longest_wait + slack ? std::chrono::milliseconds(1) : gap;
  }

 private:
  std::chrono::steady_clock::time_point last_reading_;
  Time watched_;
};

/// No call outlasts its deadline, whatever the program does. A call that waits throws Interrupted
/// once a stop is requested.
class ChildProcess {
 public:
  using Deadline = WatchedClock::Time;
  using ErrorSink = std::function<void(std::string_view)>;

  /// Throws a Failure if the program cannot be run. `on_error_output` gets the program's standard
  /// error in whole lines, and may be empty.
  ChildProcess(const Launch& launch, ErrorSink on_error_output);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  ~ChildProcess();

  ProcessGroup& group() { return group_; }

  /// The time on the clock by which deadlines are measured.
  Deadline now() { return clock_.now(); }
  /// What `now` last gave, which is quicker than asking again.
  Deadline last_reading() const { return clock_.latest(); }

  /// Whether it has spent much of its life waiting for a core.
  bool is_starved() const;

  /// Returns false if the program has gone, or has not taken the text by the deadline.
  bool send(std::string_view text, Deadline deadline);

  /// Returns nothing if the deadline passes or the program ends. The view is valid until the next
  /// call.
  std::optional<std::string_view> read_line(Deadline deadline);

  /// Takes a buffered line without waiting. With `read_first`, it reads the pipe once beforehand.
  std::optional<std::string_view> take_waiting_line(bool read_first);

  /// Whether a line that starts with `word` arrives by the deadline. No line is taken.
  bool peek_for_line(std::string_view word, Deadline deadline);

  /// Whether some of what we sent is still in the pipe.
  bool has_unread_input() const;

  void close_input() { input_.close(); }

  /// Returns whether the program exits by the deadline. Its output is discarded meanwhile.
  bool wait_for_exit(Deadline deadline);

  /// Whether the program has exited, or has closed its input or output.
  bool is_gone() const { return gone_; }

  /// Says how the program ended, such as "exited with status 3".
  std::string describe_end();
  /// Forwards all the standard error that is waiting, and returns its last line.
  std::string flush_errors();

  /// Describes output that has no line end yet, for an error message. Returns "" if there is none.
  std::string unfinished_line() const;

 private:
  void watch(int descriptor);
  int milliseconds_until(Deadline deadline);
  void forward_error_lines(bool has_ended);
  void wait_for_event(Deadline deadline);
  bool try_read_without_waiting();
  bool read_output();
  bool read_errors();
  bool has_exited();

  ErrorSink on_error_output_;
  WatchedClock clock_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  ProcessGroup group_;
  Descriptor pidfd_;  ///< Becomes readable when the program exits; absent on old kernels.
  Descriptor epoll_;
  LineBuffer lines_;
  std::string error_line_;        ///< Standard error that has not been forwarded yet.
  std::string last_errors_;       ///< The end of standard error, for `flush_errors`.
  std::string exit_description_;  ///< Empty until the program has exited.
  int misses_in_a_row_ = 0;
  int waits_until_next_try_ = 0;
  bool gone_ = false;
};

}  // namespace kavade
