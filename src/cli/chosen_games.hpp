#pragma once

#include "cli/common.hpp"
#include "study/study_game.hpp"

namespace kavade {

/// Visits each game, numbered through all of a folder's files. A --number past them is a Failure.
InputStatus read_study_games(const Arguments& arguments,
                             const std::function<void(StudyGame)>& visit);

/// A --turn past the end is a Failure. In a faulty game, it is the last one before the fault.
std::optional<uint64_t> turn_in(const StudyGame& game, std::optional<uint64_t> turn);

}  // namespace kavade
