// The module's evaluation and analysis, by the built-in engine or a solved table. A search releases
// the GIL, so that threads can search at once, and Ctrl-C still stops it.

#pragma once

#include "python/state_type.hpp"

namespace kavade::python {

/// Returns the scores by seat, the mover's score by action, and whether they are all exact.
pybind11::tuple evaluate(const State& state, std::optional<uint64_t> nodes);

/// Returns the parts of an app::AnalysedGame. It raises Refusal for a faulty game, or for a player
/// who is not in it.
pybind11::tuple analyse(const app::CheckedGame& game, std::optional<uint64_t> nodes,
                        const std::string& player);

/// Returns the JSON of `analyse --summary`, for the reviews that `analyse` gave.
pybind11::str sum_up(const std::vector<std::string>& reviews);

}  // namespace kavade::python
