#include "tournament/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

std::optional<System> system_named(std::string_view name) {
  const auto found = std::ranges::find(system_names, squeezed(name), squeezed);
  if (found == system_names.end()) return std::nullopt;
  return static_cast<System>(found - system_names.begin());
}

Checked<std::vector<TieBreak>> parse_tie_breaks(std::string_view text) {
  std::vector<TieBreak> tie_breaks;
  for (const std::string_view name : split(text, ',')) {
    const auto found = std::ranges::find(tie_break_names, squeezed(name), squeezed);
    if (found == tie_break_names.end()) {
      return Refusal{
          Code::bad_option_value,
          fmt::format("unknown tie-break {}; they are {}, parted by commas", in_quotes(name),
                      join_list({tie_break_names.begin(), tie_break_names.end()}, "and"))};
    }
    tie_breaks.push_back(static_cast<TieBreak>(found - tie_break_names.begin()));
  }
  return tie_breaks;
}

bool Scoring::uses(TieBreak tie_break) const {
  return std::ranges::count(tie_breaks, tie_break) > 0;
}

}  // namespace kavade
