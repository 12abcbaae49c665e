#pragma once

// Comparing names that people typed.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kavade {

/// The same for names that differ only in letter case, spacing or Unicode form.
std::string name_key(std::string_view name);

/// Insertions, deletions, changes and swaps of neighbours, counted in characters.
size_t edit_distance(std::string_view a, std::string_view b);

/// Whether the distance is exactly 1, in any letter case. It is quick, and counts bytes.
bool is_one_slip_apart(std::string_view a, std::string_view b);

/// The candidate most like `name`, if it is near enough to be what was meant.
std::optional<std::string> near_name(std::string_view name,
                                     const std::vector<std::string>& candidates);

/// "; did you mean `prefix`NAME?", or nothing if no candidate is near.
std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates,
                         std::string_view prefix = "");

}  // namespace kavade
