#include "findings/finding.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

void Findings::add(Finding finding) {
  if ((finding.is_error() ? errors() : warnings()) >= max_kept) return;
  if (finding.is_error()) ++errors_;
  items_.push_back(std::move(finding));
}

void Findings::truncate(size_t count) {
  while (items_.size() > count) {
    if (items_.back().is_error()) --errors_;
    items_.pop_back();
  }
}

void Findings::sort_by_place() {
  std::ranges::stable_sort(items_, {}, [](const Finding& finding) { return finding.span.data(); });
}

bool Findings::has(Code code) const {
  return std::ranges::find(items_, code, &Finding::code) != items_.end();
}

const Finding& Findings::first_error() const {
  assert(errors_ > 0);
  return *std::ranges::find_if(items_, &Finding::is_error);
}

Location Location::after(std::string_view text) const {
  const uint64_t lines = count_lines(text);
  if (lines == 0) return {line, column + count_characters(text)};
  return {line + lines, 1 + count_characters(text.substr(text.rfind('\n') + 1))};
}

Location Locator::locate(const char* place) {
  assert(place >= text_.data());
  if (place < cursor_) {
    cursor_ = text_.data();
    location_ = origin_;
  }
  location_ = location_.after(text_between(cursor_, place));
  cursor_ = place;
  if (cuts_.empty()) return location_;
  const auto offset = static_cast<size_t>(place - text_.data());
  const size_t line = text_.substr(0, offset).rfind('\n') + 1;
  const auto cut = std::ranges::upper_bound(cuts_, offset) - std::ranges::lower_bound(cuts_, line);
  return {location_.line, location_.column + static_cast<uint64_t>(cut)};
}

}  // namespace kavade
