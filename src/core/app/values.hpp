// The values of one position, as data for a program: from an engine's searches, or straight from a
// solved table.

#pragma once

#include "analysis/evaluator.hpp"
#include "app/inputs.hpp"

namespace kavade::app {

struct PositionValues {
  ExpectedScores scores{};
  std::vector<ActionValue> actions{};  ///< The mover's best comes first.
  bool is_exact = true;                ///< Every value here is proven.
};

/// Searches after each legal action. The position is worth its best move, or the mean of its
/// throws.
PositionValues evaluate(const State& state, Engine& engine);

/// Looks the same values up. It bypasses the engine, whose bookkeeping costs more than the
/// look-ups.
PositionValues evaluate(const State& state, const ExactTable& table);

/// Says why the built-in engine's estimates are only rough under the state's options, or is empty.
std::string estimate_warning(const State& state);

}  // namespace kavade::app
