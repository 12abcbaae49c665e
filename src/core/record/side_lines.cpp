#include "record/side_lines.hpp"

#include <algorithm>
#include <iterator>

namespace kavade {

bool add_side_line(Line& main, size_t from, Line& line) {
  const auto can_replace = [&](size_t at) {
    if (at == main.size()) return false;
    const bool is_throw = main[at].action.is_throw();
    if (at == from && is_throw != line.front().action.is_throw()) return false;
    return !is_throw || at == 0 || !main[at - 1].action.is_throw();
  };
  size_t at = from;
  while (!can_replace(at)) {
    if (at-- == 0) return false;
  }
  Line side;
  for (size_t shared = at; shared < from; ++shared) side.push_back({main[shared].action});
  std::ranges::move(line, std::back_inserter(side));
  line.clear();
  main[at].edit_notes().variations.push_back(std::move(side));
  return true;
}

}  // namespace kavade
