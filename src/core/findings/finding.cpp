#include "findings/finding.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cassert>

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

bool Findings::has_doubt() const { return std::ranges::any_of(items_, &Finding::is_doubt); }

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

Location TabMap::cell_at(Location in_text) const {
  assert(!cells.empty());
  const auto after = std::partition_point(cells.begin() + 1, cells.end(), [&](const Cell& cell) {
    return std::pair(cell.in_text.line, cell.in_text.column) <=
           std::pair(in_text.line, in_text.column);
  });
  // A place at the start of a row may come before that row's first cell that is filled.
  const Cell& cell = after != cells.end() && after->in_text.line == in_text.line &&
                             after[-1].in_text.line < in_text.line && in_text.column == 1
                         ? *after
                         : after[-1];
  return {cell.row, cell.column};
}

std::string cell_name(Location cell) {
  std::string letters;
  for (uint64_t rest = cell.column; rest > 0; rest = (rest - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + (rest - 1) % 26));
  return letters + std::to_string(cell.line);
}

std::string place_text(std::string_view file, std::string_view tab, Location location) {
  return printable(tab.empty() ? fmt::format("{}:{}:{}", file, location.line, location.column)
                               : fmt::format("{}:{}!{}", file, tab, cell_name(location)));
}

Location Locator::locate(const char* place) {
  return tab_ != nullptr ? tab_->cell_at(locate_in_text(place)) : locate_in_text(place);
}

Location Locator::locate_in_text(const char* place) {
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
