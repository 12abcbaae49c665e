#pragma once

#include <string>
#include <string_view>

namespace kavade {

/// Somewhere that bytes come from.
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

/// Passes a source through, and compares it with other text that arrives a little behind it.
class Comparison final : public ByteSource {
 public:
  explicit Comparison(ByteSource& source) : source_(source) {}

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

  /// Once both have ended.
  bool is_same() const { return !differs_ && matched_ == unmatched_.size(); }

 private:
  ByteSource& source_;
  std::string unmatched_;
  size_t matched_ = 0;
  bool differs_ = false;
};

}  // namespace kavade
