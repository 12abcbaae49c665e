#include "findings/locator.hpp"

#include "findings/finding.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

uint64_t count_lines(std::string_view text) {
  // A one-byte counter lets the compiler compare a whole vector register at a time.
  constexpr size_t block = 240;
  uint64_t total = 0;
  for (size_t start = 0; start < text.size(); start += block) {
    uint8_t count = 0;
    for (const char c : text.substr(start, block)) count += c == '\n' ? 1 : 0;
    total += count;
  }
  return total;
}

}  // namespace

Location Location::after(std::string_view text) const {
  const uint64_t lines = count_lines(text);
  if (lines == 0) return {line, column + count_characters(text)};
  return {line + lines, 1 + count_characters(text.substr(text.rfind('\n') + 1))};
}

Location Locator::locate(const char* place) {
  if (place < cursor_) {
    cursor_ = text_.data();
    location_ = origin_;
  }
  location_ = location_.after(span_between(cursor_, place));
  cursor_ = place;
  return location_;
}

}  // namespace kavade
