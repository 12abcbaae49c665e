#pragma once

#include "search/engine.hpp"
#include "ugi/time_control.hpp"

namespace kavade {

enum class ScorePolicy : bool { optional, required };

/// Throws a Failure if the program does not start, and an EngineFault if it breaks the protocol.
/// The next game then restarts it.
std::unique_ptr<Engine> external_engine(const EngineSpec& spec, const TimeControl& time,
                                        ScorePolicy scores);

/// The built-in one, which throws Interrupted once a stop is asked for.
std::unique_ptr<Engine> interruptible_engine(Level level, const GoLimits& limits,
                                             uint64_t seed = 0);

/// The same at its best: from a table where there is one. It remarks where it can only be rough.
std::unique_ptr<Engine> analysis_engine(const GoLimits& limits);

/// What a level plays from: null for all but `exact`, which throws a Failure if it cannot be.
TablePtr table_for_level(Level level, const State& start);

}  // namespace kavade
