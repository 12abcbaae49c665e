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

/// The child's end stays blocking, as programs expect.
Descriptor open_pipe(Descriptor& ours, bool we_read) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("cannot make a pipe");
  ours = Descriptor(ends[we_read ? 0 : 1]);
  ::fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  return Descriptor(ends[we_read ? 1 : 0]);
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command, ErrorSink on_error_output)
    : on_error_output_(std::move(on_error_output)),
      group_(command,
             {open_pipe(input_, false), open_pipe(output_, true), open_pipe(errors_, true)}),
      // A grandchild can hold a dead engine's pipe open, so the process itself is watched too.
      exit_(static_cast<int>(::syscall(SYS_pidfd_open, group_.leader(), 0))),
      events_(::epoll_create1(EPOLL_CLOEXEC)) {
  if (!events_) throw system_failure("cannot watch an engine");
  watch(output_);
  watch(errors_);
  watch(stop_descriptor());
  if (exit_) watch(exit_);
}

ChildProcess::~ChildProcess() {
  try {
    pass_on_errors(true);
  } catch (const Failure&) {
    // A full log has been reported by now, or will be at its next line.
  }
}

void ChildProcess::watch(int descriptor) {
  epoll_event event{EPOLLIN, {.fd = descriptor}};
  if (::epoll_ctl(events_.get(), EPOLL_CTL_ADD, descriptor, &event) != 0)
    throw system_failure("cannot watch an engine");
}

int ChildProcess::milliseconds_until(Deadline deadline) {
  const milliseconds left = std::chrono::ceil<milliseconds>(deadline - now());
  return static_cast<int>(std::clamp(left, milliseconds(0), WatchedClock::longest_wait).count());
}

bool ChildProcess::is_starved() const {
  const auto [running, waiting] = processor_time_of(group_.leader());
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
    if (!has_spoken_already()) wait_for_event(deadline);
    late = lines_.waiting().find('\n') == std::string_view::npos && now() >= deadline;
  }
}

/// On one core, a quick program has often answered before we run again, and then a read alone will
/// do. While it has not, that is tried only now and then.
bool ChildProcess::has_spoken_already() {
  constexpr int waits_between_tries = 16;
  if (on_error_output_ || stop_requested() || waits_before_trying_-- > 0) return false;
  const bool has_spoken = read_output();
  waits_before_trying_ = has_spoken ? 0 : waits_between_tries;
  return has_spoken || gone_;
}

std::optional<std::string_view> ChildProcess::waiting_line(bool look) {
  if (look) read_output();
  return lines_.take_line();
}

bool ChildProcess::will_say(std::string_view word, Deadline deadline) {
  const std::string after_a_line = fmt::format("\n{}", word);
  for (;;) {
    const std::string_view text = lines_.waiting();
    if (text.starts_with(word) || text.find(after_a_line) != std::string_view::npos) return true;
    if (gone_ || now() >= deadline || text.size() > LineBuffer::longest_line) {
      return false;
    }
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
      ::epoll_wait(events_.get(), events.data(), events.size(), milliseconds_until(deadline));
  if (count < 0 && errno != EINTR) throw system_failure("cannot watch an engine");
  if (stop_requested()) throw Interrupted();
  bool may_have_exited = !exit_;
  for (int i = 0; i < count; ++i) {
    const int ready = events[i].data.fd;
    if (ready == output_.get()) read_output();
    if (ready == errors_.get()) read_errors();
    may_have_exited |= ready == exit_.get();
  }
  if (may_have_exited && !gone_ && has_exited()) {
    // What it wrote before it ended still counts: at most a pipe's worth.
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
    ::epoll_ctl(events_.get(), EPOLL_CTL_DEL, output_.get(), nullptr);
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
    ::epoll_ctl(events_.get(), EPOLL_CTL_DEL, errors_.get(), nullptr);
    errors_.close();
    pass_on_errors(true);
  }
  if (count <= 0) return false;
  const std::string_view text(bytes.data(), static_cast<size_t>(count));
  if (on_error_output_) error_line_ += text;
  pass_on_errors(false);
  constexpr size_t kept = 400;
  last_errors_ += text.substr(text.size() - std::min(text.size(), kept));
  last_errors_.erase(0, last_errors_.size() - std::min(last_errors_.size(), kept));
  return true;
}

void ChildProcess::pass_on_errors(bool has_ended) {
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
  if (ending_.empty() &&
      ::waitid(P_PID, static_cast<id_t>(group_.leader()), &info, WEXITED | WNOHANG | WNOWAIT) ==
          0 &&
      info.si_pid != 0) {
    ending_ = info.si_code == CLD_EXITED ? fmt::format("exited with status {}", info.si_status)
                                         : fmt::format("was killed by signal {} ({})",
                                                       info.si_status, ::strsignal(info.si_status));
  }
  return !ending_.empty();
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
  for (int reads = 0; reads < 8 && read_errors(); ++reads) {
  }
  pass_on_errors(true);
  std::string description = ending_;
  if (description.empty()) description = output_ ? "closed its input" : "closed its output";
  const std::string_view words = trim(last_errors_);
  if (words.empty()) return description;
  return description + ", after writing " + in_quotes(words.substr(words.rfind('\n') + 1));
}

std::string ChildProcess::unfinished_line() const {
  if (lines_.is_dropping()) return "a line that never ends";
  const std::string_view rest = lines_.waiting().substr(lines_.waiting().rfind('\n') + 1);
  return rest.empty() ? "" : in_quotes(rest) + " with no line end";
}

}  // namespace kavade
