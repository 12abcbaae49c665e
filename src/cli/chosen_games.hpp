#pragma once

#include "cli/common.hpp"
#include "study/study_game.hpp"

namespace kavade {

struct GamesSeen {
  uint64_t count = 0;
  bool all_were_read = true;
  bool has_other_fault = false;  ///< In text that is no game. It has been reported.
};

/// Visits each game of one operand, numbered through all of a folder's files.
GamesSeen for_each_study_game(const std::string& operand, const Arguments& arguments,
                              const std::function<void(StudyGame)>& visit);

/// Throws a Failure if --number is past the games that were seen.
void check_game_number(const Arguments& arguments, const GamesSeen& seen);

}  // namespace kavade
