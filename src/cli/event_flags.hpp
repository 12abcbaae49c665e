#pragma once

// What `pair` and `standings` share.

#include "cli/common.hpp"
#include "tournament/tournament.hpp"

namespace kavade {

/// `flags`, then --entries, --system and --illegal.
std::vector<Flag> with_event_flags(std::vector<Flag> flags);

TournamentSettings tournament_settings_from(const Arguments& arguments);

/// Adds the operands' games, and shows the warnings.
InputStatus read_tournament(const Arguments& arguments, Tournament& tournament);

}  // namespace kavade
