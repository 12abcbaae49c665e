#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace kavade {

/// Counted from 1, the column in characters.
struct Location {
  uint64_t line = 1;
  uint64_t column = 1;

  /// Where one stands after reading `text` from here.
  Location after(std::string_view text) const;
};

/// Finds places in a stretch of a file. It goes on from the last place asked for, so asking in
/// order costs one pass.
class Locator {
 public:
  /// `cuts` are the offsets, rising, at which a character of the file was left out of the text.
  Locator(std::string_view text, Location origin, std::span<const size_t> cuts = {})
      : text_(text), origin_(origin), cuts_(cuts), cursor_(text.data()), location_(origin) {}

  Location locate(const char* place);
  std::string_view text() const { return text_; }

 private:
  std::string_view text_;
  Location origin_;
  std::span<const size_t> cuts_;
  const char* cursor_;
  Location location_;
};

}  // namespace kavade
