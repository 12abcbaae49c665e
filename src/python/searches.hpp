// The module's evaluation and analysis, by the built-in engine or a solved table. A search releases
// the GIL, so that threads can search at once, and Ctrl-C still stops it.

#pragma once

#include "python/state_type.hpp"

namespace kavade::python {

/// Returns the scores by seat, the mover's score by action, and whether they are all exact.
pybind11::tuple evaluate(const State& state, std::optional<uint64_t> nodes);

/// Returns the game's KGN with the engine's notes. It raises Refusal for a faulty game.
pybind11::str analyse(const app::CheckedGame& game, std::optional<uint64_t> nodes);

}  // namespace kavade::python
