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

}  // namespace kavade
