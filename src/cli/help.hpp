#pragma once

#include "cli/command.hpp"

namespace kavade {

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

}  // namespace kavade
