#include "system/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "system/failure.hpp"
#include "text/unicode.hpp"

namespace kavade {

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd wanted{descriptor, POLLOUT, 0};
      ::poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      throw system_failure("cannot write " + name);
    }
  }
}

Style style_for(int descriptor) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return {::isatty(descriptor) == 1 && (no_colour == nullptr || *no_colour == '\0') &&
          (terminal == nullptr || std::string_view(terminal) != "dumb")};
}

void remark(std::string_view message) {
  const std::string line = "kavade: " + printable_lines(message) + "\n";
  std::fputs(line.c_str(), stderr);
}

Output::Output(int descriptor, std::string name)
    : descriptor_(descriptor), name_(std::move(name)), terminal_(::isatty(descriptor) == 1) {}

Output Output::standard() { return {STDOUT_FILENO, "standard output"}; }

Output Output::standard_error() { return {STDERR_FILENO, "standard error"}; }

void Output::write(std::string_view text) {
  constexpr size_t capacity = size_t{64} << 10U;
  if (buffer_.empty() && text.size() >= capacity / 4) return write_all(descriptor_, text, name_);
  buffer_ += text;
  if (terminal_ || buffer_.size() >= capacity) flush();
}

void Output::write_untrusted(std::string_view text) {
  if (terminal_) {
    write(printable_lines(text));
  } else {
    write(text);
  }
}

void Output::flush() {
  write_all(descriptor_, buffer_, name_);
  buffer_.clear();
}

}  // namespace kavade
