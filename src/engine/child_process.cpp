#include "engine/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "engine/command_words.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// The child's end stays blocking, as programs expect.
Descriptor open_pipe(Descriptor& ours, bool we_read) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("cannot make a pipe");
  ours = Descriptor(ends[we_read ? 0 : 1]);
  ::fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  return Descriptor(ends[we_read ? 1 : 0]);
}

int milliseconds_until(ChildProcess::Deadline deadline, int at_most) {
  const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now()).count();
  return static_cast<int>(std::clamp<int64_t>(left, 0, at_most));
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command, ErrorSink on_error_output)
    : on_error_output_(std::move(on_error_output)), events_(::epoll_create1(EPOLL_CLOEXEC)) {
  if (!events_) throw system_failure("cannot watch an engine");
  spawn(command);
  // A grandchild can hold a dead engine's pipe open, so the process itself is watched too.
  exit_ = Descriptor(static_cast<int>(::syscall(SYS_pidfd_open, pid_, 0)));
  for (const int descriptor : {output_.get(), errors_.get(), exit_.get(), stop_descriptor()}) {
    watch(descriptor);
  }
}

void ChildProcess::spawn(const std::string& command) {
  std::vector<std::string> words = command_words(command);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  const std::array theirs{open_pipe(input_, false), open_pipe(output_, true),
                          open_pipe(errors_, true)};

  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  for (int stream = 0; stream < 3; ++stream) {
    ::posix_spawn_file_actions_adddup2(&files, theirs[stream].get(), stream);
  }
  sigset_t ignored_here;
  ::sigemptyset(&ignored_here);
  ::sigaddset(&ignored_here, SIGPIPE);
  ::sigaddset(&ignored_here, SIGXFSZ);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const int error =
      ::posix_spawnp(&pid_, arguments[0], &files, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw system_failure("cannot run " + words[0], error);
}

ChildProcess::~ChildProcess() {
  // The leader is reaped only now, so its number cannot have passed to another group.
  ::kill(-pid_, SIGKILL);
  ::kill(pid_, SIGKILL);
  while (::waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void ChildProcess::watch(int descriptor) {
  epoll_event event{EPOLLIN, {.fd = descriptor}};
  ::epoll_ctl(events_.get(), EPOLL_CTL_ADD, descriptor, &event);
}

bool ChildProcess::send(std::string_view text, Deadline deadline) {
  while (!text.empty()) {
    const ssize_t written = ::write(input_.get(), text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<size_t>(written));
      continue;
    }
    gone_ = gone_ || (errno != EAGAIN && errno != EINTR) || has_exited();
    if (gone_ || steady_clock::now() >= deadline) return false;
    pollfd room{input_.get(), POLLOUT, 0};
    ::poll(&room, 1, milliseconds_until(deadline, 20));
    if (stop_requested()) throw Interrupted();
    read_errors();
  }
  return true;
}

std::optional<std::string_view> ChildProcess::read_line(Deadline deadline) {
  for (bool late = false;;) {
    if (const auto line = lines_.take_line()) return line;
    if (gone_ || late) return std::nullopt;
    wait_for_event(deadline);
    late = lines_.waiting().find('\n') == std::string_view::npos && steady_clock::now() >= deadline;
  }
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
    if (gone_ || steady_clock::now() >= deadline || text.size() > LineBuffer::longest_line) {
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
  const int count = ::epoll_wait(events_.get(), events.data(), events.size(),
                                 milliseconds_until(deadline, exit_ ? 60'000 : 20));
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
  }
  if (count <= 0) return false;
  const std::string_view text(bytes.data(), static_cast<size_t>(count));
  if (on_error_output_) on_error_output_(text);
  constexpr size_t kept = 400;
  last_errors_ += text.substr(text.size() - std::min(text.size(), kept));
  last_errors_.erase(0, last_errors_.size() - std::min(last_errors_.size(), kept));
  return true;
}

bool ChildProcess::has_exited() {
  siginfo_t info{};
  if (ending_.empty() &&
      ::waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
      info.si_pid != 0) {
    ending_ = info.si_code == CLD_EXITED ? fmt::format("exited with status {}", info.si_status)
                                         : fmt::format("was killed by signal {} ({})",
                                                       info.si_status, ::strsignal(info.si_status));
  }
  return !ending_.empty();
}

bool ChildProcess::wait_for_exit(Deadline deadline) {
  while (!has_exited()) {
    if (steady_clock::now() >= deadline) return false;
    wait_for_event(deadline);
    while (lines_.take_line()) {
    }
  }
  return true;
}

std::string ChildProcess::describe_end() {
  wait_for_exit(steady_clock::now() + milliseconds(250));
  for (int reads = 0; reads < 8 && read_errors(); ++reads) {
  }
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
