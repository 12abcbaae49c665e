#pragma once

// The flags that the commands which run engines share.

#include "cli/command.hpp"
#include "ugi/advisers.hpp"

namespace kavade {

/// `flags`, then --movetime, --depth, --nodes and --timeout. `usual` says what holds without them.
std::vector<Flag> with_limit_flags(std::vector<Flag> flags, const std::string& usual);

TimeControl time_control_from(const Arguments& arguments, const GoLimits& usual);

Flag level_flag(const std::string& help);
Level level_from(const Arguments& arguments);

inline constexpr const char* usual_adviser_limit = "300000, or 10000 with throws";

/// The --engine, or else the built-in search.
std::unique_ptr<Adviser> adviser_from(const Arguments& arguments);

}  // namespace kavade
