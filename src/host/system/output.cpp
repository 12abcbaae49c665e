#include "system/output.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <set>

#include "system/failure.hpp"
#include "system/threads.hpp"
#include "text/display.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::atomic<bool> progress_is_shown = false;

std::mutex held_mutex;
std::optional<std::string> held_messages;

}  // namespace

bool try_write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd wanted{descriptor, POLLOUT, 0};
      ::poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  if (!try_write_all(descriptor, bytes)) throw write_failure(name);
}

Style style_for(int descriptor) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return {::isatty(descriptor) == 1 && (no_colour == nullptr || *no_colour == '\0') &&
          (terminal == nullptr || std::string_view(terminal) != "dumb")};
}

void write_to_standard_error(const std::string& text) {
  if (text.empty()) return;
  in_turn([text] {
    const std::lock_guard lock(held_mutex);
    if (held_messages) {
      *held_messages += text;
      return;
    }
    ProgressLine::clear();
    std::fputs(text.c_str(), stderr);
  });
}

void hold_messages(bool holds) {
  const std::lock_guard lock(held_mutex);
  if (held_messages) std::fputs(held_messages->c_str(), stderr);
  held_messages.reset();
  if (holds && ::isatty(STDERR_FILENO) == 1) held_messages.emplace();
}

void remark(std::string_view message) {
  write_to_standard_error("kavade: " + printable_lines(message) + "\n");
}

void remark_once(const std::string& message) {
  in_turn([message] {
    static std::set<std::string> said;
    if (said.insert(message).second) remark(message);
  });
}

Output::Output(int descriptor, std::string name)
    : descriptor_(descriptor), name_(std::move(name)), terminal_(::isatty(descriptor) == 1) {}

Output Output::standard() { return {STDOUT_FILENO, tr("standard output")}; }

Output Output::standard_error() { return {STDERR_FILENO, tr("standard error")}; }

void Output::write(std::string_view text) {
  constexpr size_t capacity = size_t{64} << 10U;
  if (buffer_.empty() && text.size() >= capacity / 4) return send(text);
  buffer_ += text;
  if (terminal_ || buffer_.size() >= capacity) {
    send(buffer_);
    buffer_.clear();
  }
}

void Output::send(std::string_view text) {
  if (terminal_) ProgressLine::clear();
  try {
    if (!failure_) write_all(descriptor_, text, name_);
  } catch (const Failure&) {
    if (!defers_failure_) throw;
    failure_ = std::current_exception();
  }
}

void Output::write_untrusted(std::string_view text) {
  if (terminal_) {
    write(printable_lines(text));
  } else {
    write(text);
  }
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
  if (failure_) std::rethrow_exception(failure_);
}

ProgressLine::ProgressLine() : on_terminal_(::isatty(STDERR_FILENO) == 1) {}

bool ProgressLine::is_due() const {
  return on_terminal_ && has_turn() && std::chrono::steady_clock::now() >= next_;
}

void ProgressLine::show(const std::string& text) {
  winsize size{};
  const size_t width =
      ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  const std::string line = "\r" + std::string(fitted(printable(text), width - 1)) + "\x1b[K";
  std::fputs(line.c_str(), stderr);
  progress_is_shown = true;
  next_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
}

void ProgressLine::clear() {
  if (progress_is_shown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace kavade
