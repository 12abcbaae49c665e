#pragma once

#include "cli/command.hpp"

namespace kavade {

/// Reads the words after a command's name. Throws a Failure for bad usage.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

}  // namespace kavade
