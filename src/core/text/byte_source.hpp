// Streams of bytes. The readers take a ByteSource, so the same code reads a file, a pipe or a
// string.

#pragma once

#include <string>
#include <string_view>

namespace kavade {

class ByteSource {
 public:
  virtual ~ByteSource() = default;

  /// Appends `count` bytes to `out`, or fewer at the end. Returns how many.
  virtual size_t read(std::string& out, size_t count) = 0;
};

class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : rest_(bytes) {}
  size_t read(std::string& out, size_t count) override {
    const std::string_view piece = rest_.substr(0, count);
    out += piece;
    rest_.remove_prefix(piece.size());
    return piece.size();
  }

 private:
  std::string_view rest_;
};

/// Passes a source through, and checks whether the text given to `expect` is identical to it. That
/// text may lag behind what has been read.
class ComparingSource final : public ByteSource {
 public:
  explicit ComparingSource(ByteSource& source) : source_(source) {}

  size_t read(std::string& out, size_t count) override {
    const size_t size = source_.read(out, count);
    unmatched_.erase(0, matched_);
    matched_ = 0;
    if (!differs_) unmatched_.append(out, out.size() - size);
    return size;
  }

  void expect(std::string_view text) {
    differs_ = differs_ || !std::string_view(unmatched_).substr(matched_).starts_with(text);
    if (!differs_) matched_ += text.size();
  }

  /// Call this after the source has ended and all the text has been given to `expect`.
  bool is_same() const { return !differs_ && matched_ == unmatched_.size(); }

 private:
  ByteSource& source_;
  std::string unmatched_;
  size_t matched_ = 0;
  bool differs_ = false;
};

}  // namespace kavade
