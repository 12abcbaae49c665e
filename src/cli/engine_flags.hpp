#pragma once

// The flags that the commands which run engines share.

#include "cli/command.hpp"
#include "referee/settings.hpp"

namespace kavade {

/// `flags`, then --movetime, --depth, --nodes and --timeout. `usual` says what holds without them.
std::vector<Flag> with_limit_flags(std::vector<Flag> flags, const std::string& usual);

TimeControl time_control_from(const Arguments& arguments, const GoLimits& usual);

/// Seconds, with any fraction.
Milliseconds parse_seconds(const std::string& flag, std::string_view text);

}  // namespace kavade
