// Chooses the mistakes of an analysed game that get a diagram. It goes by the notes alone, so it
// needs no engine, and serves games that an earlier release analysed.

#pragma once

#include <map>

#include "study/study_game.hpp"

namespace kavade {

/// Both plays start from the position before the marked move.
struct MistakeDiagram {
  std::vector<Action> played;
  std::vector<Action> better;
};

/// The costliest ? and ?? of the main line, by their steps.
std::map<size_t, MistakeDiagram> mistake_diagrams(const Record& record, const StepTree& tree);

}  // namespace kavade
