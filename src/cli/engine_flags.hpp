#pragma once

// The flags that the commands which run engines share.

#include "cli/command.hpp"
#include "system/failure.hpp"
#include "ugi/engines.hpp"

namespace kavade {

/// `flags`, then --movetime, --depth, --nodes and --timeout. `usual` says what holds without them.
std::vector<Flag> with_limit_flags(std::vector<Flag> flags, const std::string& usual);

TimeControl time_control_from(const Arguments& arguments, const GoLimits& usual);

Flag option_flag();

/// The commands, each with its share of the --option flags.
std::vector<EngineSpec> engines_from(const Arguments& arguments,
                                     const std::vector<std::string>& commands);

Flag level_flag(const std::string& help);
Level level_from(const Arguments& arguments);

/// `flags`, then --engine with its options and limits.
std::vector<Flag> with_adviser_flags(std::vector<Flag> flags);

/// The --engine, or else the built-in tutor.
std::unique_ptr<Engine> adviser_from(const Arguments& arguments);

/// For a command that cannot go on without its engine's answer.
template <class Ask>
auto asking_engine(Ask ask) {
  try {
    return ask();
  } catch (const EngineFault& fault) {
    throw Failure(std::string("the engine ") + fault.what());
  }
}

}  // namespace kavade
