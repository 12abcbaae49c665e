// Games as a screen shows them, in JSON: ready to draw, with no rule left to apply. The page reads
// this, and its script/types.js describes each key.

#pragma once

#include "analysis/analysis.hpp"
#include "study/study_game.hpp"

namespace kavade {

/// The game's headline and errors. With a tree, its seats, its steps and its board too.
std::string study_json(const StudyGame& game, const StepTree* tree);

/// The pieces, the legal actions and the captions at one step.
std::string scene_json(const Record& record, const StepTree& tree, size_t step);

/// What an analysis found of each player. The caveat follows the sentence on its certainty.
std::string summary_json(const Record& record, const AnalysisSummary& summary,
                         const std::string& caveat);

/// Every game, with its options and its rules in brief.
std::string games_json();

}  // namespace kavade
