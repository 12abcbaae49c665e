#pragma once

#include "cli/common.hpp"
#include "drawing/study_game.hpp"

namespace kavade {

/// Visits each game, numbered through all of a folder's files. A --number past them is a Failure.
InputStatus read_study_games(const Arguments& arguments,
                             const std::function<void(StudyGame)>& visit);

}  // namespace kavade
