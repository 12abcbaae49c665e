// The reports on single games and on openings, as text and as JSON: rulings, analyses, training
// data and the explorer. Each JSON report is one line for each game or book.

#pragma once

#include "analysis/analysis.hpp"
#include "analysis/explorer.hpp"
#include "record/ruling.hpp"
#include "text/display.hpp"

namespace kavade {

std::string ruling_text(const GamePlace& place, const Record& record, const Ruling& ruling,
                        Style style);
std::string evaluation_text(const State& state, const Evaluation& evaluation);

std::string ruling_json(const GamePlace& place, const Ruling& ruling,
                        const std::optional<Evaluation>& evaluation = {});

/// Says whether a report's figures are "exact" or "estimates".
std::string certainty_text(bool are_exact);

/// Luck has a sign and two decimals, and is never -0.00.
std::string luck_text(double luck);

/// These have a row or an object for each player who was judged.
std::string analysis_text(const GamePlace& place, const Record& record,
                          const AnalysisSummary& summary);
std::string analysis_json(const GamePlace& place, const Record& record,
                          const AnalysisSummary& summary);

/// Writes training data: a line of JSON for each move of a valid game's main line. `values` is
/// empty, or is what legal_move_values() gave.
std::string decisions_text(const GamePlace& place, const Reading& reading,
                           const std::vector<std::vector<double>>& values);

/// Writes a position's actions as one JSON object. `values` may be empty, and otherwise gives the
/// actions their order and their scores.
std::string actions_json(const State& state, const std::vector<ActionValue>& values);

/// These write a table, or a line of JSON, for each of the explorer's books.
std::string explorer_text(const Explorer& explorer);
std::string explorer_json(const Explorer& explorer);

}  // namespace kavade
