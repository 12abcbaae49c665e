#pragma once

#include "analysis/analysis.hpp"
#include "record/record.hpp"
#include "record/ruling.hpp"
#include "search/engine.hpp"
#include "text/display.hpp"

namespace kavade {

/// An engine's view of a game that the ruling leaves unfinished; nothing for any other.
std::optional<Evaluation> evaluate_unfinished(const Record& record, const Ruling& ruling,
                                              Engine& engine);

std::string ruling_text(const GamePlace& place, const Record& record, const Ruling& ruling,
                        Style style);
std::string evaluation_text(const State& state, const Evaluation& evaluation);

/// One line.
std::string ruling_json(const GamePlace& place, const Ruling& ruling,
                        const std::optional<Evaluation>& evaluation = {});

std::string analysis_text(const GamePlace& place, const Record& record,
                          const AnalysisSummary& summary);
std::string analysis_json(const GamePlace& place, const Record& record,
                          const AnalysisSummary& summary);

/// Training data: a line of JSON for each move of the main line.
std::string decisions_text(const Record& record);

}  // namespace kavade
