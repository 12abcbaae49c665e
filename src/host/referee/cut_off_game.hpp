#pragma once

#include <optional>
#include <string>

#include "referee/settings.hpp"

namespace kavade {

/// The Event of every game that a match writes.
inline constexpr std::string_view match_event = "kavade match";

inline constexpr std::string_view end_of_opening = "End of the opening.";

/// How many of the last bytes of a match's file are a game that a kill or a power cut left half
/// written. Nothing that a person added is ever among them.
size_t size_of_cut_off_game(std::string_view tail, const MatchSettings& settings,
                            const std::string& key);

}  // namespace kavade
