#pragma once

#include "cli/command.hpp"

namespace kavade {

std::string program_help();
std::string command_help(const Command& command);

}  // namespace kavade
