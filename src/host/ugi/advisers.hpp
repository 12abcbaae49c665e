#pragma once

#include "search/adviser.hpp"
#include "ugi/time_control.hpp"

namespace kavade {

enum class Scores : bool { optional, required };

/// Throws a Failure if the program does not start, and an EngineFault if it breaks the protocol.
/// The next game then restarts it.
std::unique_ptr<Adviser> program_adviser(const EngineSpec& spec, const TimeControl& time,
                                         Scores scores);

/// The built-in one, which throws Interrupted once a stop is asked for.
std::unique_ptr<Adviser> interruptible_adviser(Level level, const GoLimits& limits,
                                               uint64_t seed = 0);

/// The same at its best: from a table where there is one. It remarks where it can only be rough.
std::unique_ptr<Adviser> built_in_tutor(const GoLimits& limits);

/// What a level plays from: null for all but `exact`, which throws a Failure if it cannot be.
TablePtr table_for_level(Level level, const State& start);

}  // namespace kavade
