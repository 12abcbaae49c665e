// Reading lines from a pipe or a terminal. Call `fill_from` when the descriptor is readable, and
// then `take_line` until it returns nothing.

#pragma once

#include <unistd.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace kavade {

/// A line that grows past `longest_line` is dropped, so that an endless one cannot use up memory.
class LineBuffer {
 public:
  static constexpr size_t longest_line = size_t{1} << 20U;

  /// Reads once, and returns what `read` does: the number of bytes, 0 at the end, or -1 with errno.
  ssize_t fill_from(int descriptor) {
    text_.erase(0, start_);
    start_ = 0;
    if (text_.size() > longest_line && text_.find('\n') == std::string::npos) {
      text_.clear();
      dropping_ = true;
    }
    std::array<char, 16384> bytes;
    const ssize_t count = ::read(descriptor, bytes.data(), bytes.size());
    if (count > 0) text_.append(bytes.data(), static_cast<size_t>(count));
    if (count == 0 && !text_.empty() && !text_.ends_with('\n')) text_ += '\n';
    return count;
  }

  /// Takes the next whole line, without its line end. The view is valid until the next fill.
  std::optional<std::string_view> take_line() {
    for (;;) {
      const size_t end = text_.find('\n', start_);
      if (end == std::string::npos) return std::nullopt;
      std::string_view line = std::string_view(text_).substr(start_, end - start_);
      start_ = end + 1;
      if (line.ends_with('\r')) line.remove_suffix(1);
      if (!dropping_) return line;
      dropping_ = false;
    }
  }

  /// Whether it is in the middle of dropping an overlong line.
  bool is_dropping() const { return dropping_; }

  /// What has been read and not yet taken.
  std::string_view waiting() const { return std::string_view(text_).substr(start_); }

 private:
  std::string text_;
  size_t start_ = 0;
  bool dropping_ = false;
};

}  // namespace kavade
