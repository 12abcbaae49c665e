// Fuzzy comparison of names that people typed, for matching players and for "did you mean" hints.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kavade {

/// Returns a key that is equal for names that differ only in letter case, spacing or Unicode form.
std::string name_key(std::string_view name);

/// The Damerau-Levenshtein distance (optimal string alignment): the number of insertions,
/// deletions, substitutions and swaps of adjacent characters.
size_t edit_distance(std::string_view a, std::string_view b);

/// Whether the edit distance is exactly 1, ignoring ASCII case. It counts bytes, and is much faster
/// than `edit_distance`.
bool is_one_edit_apart(std::string_view a, std::string_view b);

/// The candidate most like `name`, if it is near enough to be what was meant.
std::optional<std::string> near_name(std::string_view name,
                                     const std::vector<std::string>& candidates);

/// Returns "; did you mean `prefix`NAME?", or an empty string if no candidate is near.
std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates,
                         std::string_view prefix = "");

}  // namespace kavade
