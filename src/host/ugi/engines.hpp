// Makes the Engines that commands use for play and analysis: an external UGI program, or the
// built-in engine with its tablebases and Ctrl-C connected.

#pragma once

#include "search/engine.hpp"
#include "ugi/client.hpp"

namespace kavade {

/// Whether a move that comes with no `info score` is a fault.
enum class ScorePolicy : bool { optional, required };

/// The engine throws a Failure if its program does not start, and an EngineFault if that breaks the
/// protocol. The next `begin_game` then restarts the program.
std::unique_ptr<Engine> external_engine(const EngineSpec& spec, const TimeControl& time,
                                        ScorePolicy scores);

/// The built-in engine, made to throw Interrupted once a stop is requested.
std::unique_ptr<Engine> interruptible_engine(Level level, const GoLimits& limits,
                                             uint64_t seed = 0);

/// The same at full strength. It uses a tablebase if there is one, and warns once if its estimates
/// can only be rough.
std::unique_ptr<Engine> analysis_engine(const GoLimits& limits);

/// The tablebase that a level plays from, or null if it needs none. Throws a Failure if the level
/// is `exact` and the table that it needs is missing.
TablePtr table_for_level(Level level, const State& start);

}  // namespace kavade
