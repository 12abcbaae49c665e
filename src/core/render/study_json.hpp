// Writes games as JSON for the page, ready to draw, so that its script needs to know no rules.
// src/page/script/core/requests.ts describes each key.

#pragma once

#include "analysis/analysis.hpp"
#include "study/advice.hpp"
#include "study/study_game.hpp"

namespace kavade {

/// Writes the game's headline and errors. Given a tree, it also writes the seats, steps and board.
std::string study_json(const StudyGame& game, const StepTree* tree);

/// Writes the pieces, the legal actions and the captions at one step.
std::string scene_json(const Record& record, const StepTree& tree, size_t step,
                       bool hides_drawings);

/// Writes what an analysis found for each player. `caveat` is appended to the sentence that says
/// whether the values are exact.
std::string summary_json(const Record& record, const AnalysisSummary& summary,
                         const std::string& caveat);

/// What a coach says of a costly play, and the step at which that began.
std::string coaching_json(const JudgedPlay& judged);

/// Lists every game, with its options and its rules in brief.
std::string games_json();

}  // namespace kavade
