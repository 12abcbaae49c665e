#pragma once

#include "study/study_game.hpp"
#include "terminal/screen.hpp"

namespace kavade {

/// Lets the reader step through games until they quit.
void run_replay(Screen& screen, const std::vector<StudyGame>& games, size_t first, uint64_t turn);

}  // namespace kavade
