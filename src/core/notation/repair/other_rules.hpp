// Explains an illegal action by a house rule that the record does not state.

#pragma once

#include "notation/game_text.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"

namespace kavade {

/// A rule can change an earlier move without an error there, as when a 1 earns another throw. So
/// the game is replayed from its start under each other value of each house rule. Those that get
/// the furthest past the main line's fault become its hint, or several changes together if the
/// whole game is then legal.
void hint_at_other_rules(const Header& header, std::span<const Passage> passages, Reading& reading);

}  // namespace kavade
