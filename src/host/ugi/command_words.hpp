#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavade {

/// Splits a command as a shell would quote it, and expands nothing. Throws a Failure.
std::vector<std::string> command_words(std::string_view command);

}  // namespace kavade
