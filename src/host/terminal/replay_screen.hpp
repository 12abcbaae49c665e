// The full-screen viewer of `kavade replay`: a board, the move list with its variations, and
// comments.

#pragma once

#include "study/study_game.hpp"
#include "terminal/screen.hpp"

namespace kavade {

/// Lets the user step through the games until they quit, starting after `turn` of `games[first]`.
void run_replay(Screen& screen, const std::vector<StudyGame>& games, size_t first, uint64_t turn);

}  // namespace kavade
