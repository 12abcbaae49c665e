#include "ugi/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

using std::chrono::milliseconds;

/// Makes a pipe, puts our end in `ours`, and returns the child's. Ours is non-blocking, and the
/// child's stays blocking, as programs expect.
Descriptor open_pipe(Descriptor& ours, bool we_read) {
  auto ends = make_pipe();
  ours = std::move(ends[we_read ? 0 : 1]);
  ::fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  return std::move(ends[we_read ? 1 : 0]);
}

}  // namespace

ChildProcess::ChildProcess(const Launch& launch, ErrorSink on_error_output)
    : on_error_output_(std::move(on_error_output)),
      group_(launch,
             {open_pipe(input_, false), open_pipe(output_, true), open_pipe(errors_, true)}),
      // A grandchild can hold a dead engine's pipe open, so the process itself is watched too.
      pidfd_(static_cast<int>(::syscall(SYS_pidfd_open, group_.leader(), 0))),
      epoll_(::epoll_create1(EPOLL_CLOEXEC)) {
  if (!epoll_) throw system_failure("cannot watch an engine");
  for (const int descriptor : {output_.get(), errors_.get(), stop_descriptor()}) watch(descriptor);
  if (pidfd_) watch(pidfd_.get());
}

ChildProcess::~ChildProcess() {
  try {
    forward_error_lines(true);
  } catch (const Failure&) {
    // The log cannot be written. That has been reported, or will be at its next line.
  }
}

void ChildProcess::watch(int descriptor) {
  epoll_event event{EPOLLIN, {.fd = descriptor}};
  if (::epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, descriptor, &event) != 0)
    throw system_failure("cannot watch an engine");
}

/// The timeout for one wait, which is kept short because the clock must be read often.
int ChildProcess::milliseconds_until(Deadline deadline) {
  const milliseconds left = std::chrono::ceil<milliseconds>(deadline - now());
  return static_cast<int>(std::clamp(left, milliseconds(0), WatchedClock::longest_wait).count());
}

bool ChildProcess::is_starved() const {
  const std::vector<pid_t> processes = group_.processes();
  if (processes.empty()) return false;
  const auto [running, waiting] = processor_time_of(processes.front());
  return waiting > milliseconds(50) && 3 * waiting > running;
}

bool ChildProcess::send(std::string_view text, Deadline deadline) {
  while (!text.empty()) {
    const ssize_t written = ::write(input_.get(), text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<size_t>(written));
      continue;
    }
    if (errno != EAGAIN && errno != EINTR && errno != EPIPE)
      throw system_failure("cannot write to an engine");
    gone_ = gone_ || errno == EPIPE || has_exited();
    if (gone_ || now() >= deadline) return false;
    pollfd room{input_.get(), POLLOUT, 0};
    ::poll(&room, 1, milliseconds_until(deadline));
    if (stop_requested()) throw Interrupted();
    read_errors();
  }
  return true;
}

std::optional<std::string_view> ChildProcess::read_line(Deadline deadline) {
  for (bool late = false;;) {
    if (const auto line = lines_.take_line()) return line;
    if (gone_ || late) return std::nullopt;
    if (!try_read_without_waiting()) wait_for_event(deadline);
    late = lines_.waiting().find('\n') == std::string_view::npos && now() >= deadline;
  }
}

/// Saves a call of epoll_wait: on one core, a quick program has often answered before we run again.
/// The more reads in a row find nothing, the less often this is tried.
bool ChildProcess::try_read_without_waiting() {
  constexpr int most_waits_between_tries = 16;
  if (on_error_output_ || stop_requested() || waits_until_next_try_-- > 0) return false;
  const bool got_output = read_output();
  misses_in_a_row_ = got_output ? 0 : std::min(misses_in_a_row_ + 1, most_waits_between_tries + 1);
  waits_until_next_try_ = std::max(misses_in_a_row_ - 1, 0);
  return got_output || gone_;
}

std::optional<std::string_view> ChildProcess::take_waiting_line(bool read_first) {
  if (read_first) read_output();
  return lines_.take_line();
}

bool ChildProcess::peek_for_line(std::string_view word, Deadline deadline) {
  const std::string after_a_line = fmt::format("\n{}", word);
  for (;;) {
    const std::string_view text = lines_.waiting();
    if (text.starts_with(word) || text.find(after_a_line) != std::string_view::npos) return true;
    if (gone_ || now() >= deadline || text.size() > LineBuffer::longest_line) return false;
    wait_for_event(deadline);
  }
}

bool ChildProcess::has_unread_input() const {
  int bytes = 0;
  return ::ioctl(input_.get(), FIONREAD, &bytes) == 0 && bytes > 0;
}

void ChildProcess::wait_for_event(Deadline deadline) {
  std::array<epoll_event, 4> events{};
  const int count =
      ::epoll_wait(epoll_.get(), events.data(), events.size(), milliseconds_until(deadline));
  if (count < 0 && errno != EINTR) throw system_failure("cannot watch an engine");
  if (stop_requested()) throw Interrupted();
  bool may_have_exited = !pidfd_;
  for (int i = 0; i < count; ++i) {
    const int ready = events[i].data.fd;
    if (ready == output_.get()) read_output();
    if (ready == errors_.get()) read_errors();
    may_have_exited |= ready == pidfd_.get();
  }
  if (may_have_exited && !gone_ && has_exited()) {
    // Output from before the exit still counts. Eight reads are enough to empty a full pipe.
    for (int reads = 0; reads < 8 && read_output(); ++reads) {
    }
    gone_ = true;
  }
}

bool ChildProcess::read_output() {
  if (!output_) return false;
  const ssize_t count = lines_.fill_from(output_.get());
  if (count < 0 && errno != EAGAIN && errno != EINTR)
    throw system_failure("cannot read from an engine");
  if (count == 0) {
    ::epoll_ctl(epoll_.get(), EPOLL_CTL_DEL, output_.get(), nullptr);
    output_.close();
    gone_ = true;
  }
  return count > 0;
}

bool ChildProcess::read_errors() {
  if (!errors_) return false;
  std::array<char, 16384> bytes;
  const ssize_t count = ::read(errors_.get(), bytes.data(), bytes.size());
  if (count == 0) {
    ::epoll_ctl(epoll_.get(), EPOLL_CTL_DEL, errors_.get(), nullptr);
    errors_.close();
    forward_error_lines(true);
  }
  if (count <= 0) return false;
  const std::string_view text(bytes.data(), static_cast<size_t>(count));
  if (on_error_output_) error_line_ += text;
  forward_error_lines(false);
  constexpr size_t kept = 400;
  last_errors_ += text.substr(text.size() - std::min(text.size(), kept));
  last_errors_.erase(0, last_errors_.size() - std::min(last_errors_.size(), kept));
  return true;
}

void ChildProcess::forward_error_lines(bool has_ended) {
  constexpr size_t longest_line = size_t{64} << 10U;
  const size_t whole = has_ended || error_line_.size() > longest_line ? error_line_.size()
                                                                      : error_line_.rfind('\n') + 1;
  if (whole == 0) return;
  const std::string lines = error_line_.substr(0, whole);
  error_line_.erase(0, whole);
  on_error_output_(lines);
}

bool ChildProcess::has_exited() {
  siginfo_t info{};
  if (exit_description_.empty() &&
      ::waitid(P_PID, static_cast<id_t>(group_.leader()), &info, WEXITED | WNOHANG | WNOWAIT) ==
          0 &&
      info.si_pid != 0) {
    exit_description_ = info.si_code == CLD_EXITED
                            ? fmt::format("exited with status {}", info.si_status)
                            : fmt::format("was killed by signal {} ({})", info.si_status,
                                          ::strsignal(info.si_status));
  }
  return !exit_description_.empty();
}

bool ChildProcess::wait_for_exit(Deadline deadline) {
  while (!has_exited()) {
    if (now() >= deadline) return false;
    wait_for_event(deadline);
    while (lines_.take_line()) {
    }
  }
  return true;
}

std::string ChildProcess::describe_end() {
  wait_for_exit(now() + milliseconds(250));
  if (std::string limit = group_.broken_limit(); !limit.empty()) return limit;
  if (!exit_description_.empty()) return exit_description_;
  return output_ ? "closed its input" : "closed its output";
}

std::string ChildProcess::flush_errors() {
  for (int reads = 0; reads < 8 && read_errors(); ++reads) {
  }
  forward_error_lines(true);
  const std::string_view words = trim(last_errors_);
  return std::string(words.substr(words.rfind('\n') + 1));
}

std::string ChildProcess::unfinished_line() const {
  if (lines_.is_dropping()) return "a line that never ends";
  const std::string_view rest = lines_.waiting().substr(lines_.waiting().rfind('\n') + 1);
  return rest.empty() ? "" : in_quotes(rest) + " with no line end";
}

}  // namespace kavade
