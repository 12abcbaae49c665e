#include "findings/finding.hpp"

#include <algorithm>

namespace kavade {

void Findings::add(Finding finding) {
  if ((finding.is_error() ? errors() : warnings()) >= most_kept) return;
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
  return *std::ranges::find_if(items_, &Finding::is_error);
}

}  // namespace kavade
