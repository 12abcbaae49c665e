#pragma once

#include <string>

#include "record/record.hpp"

namespace kavade {

/// Appends the canonical form of a game, ending in a blank line.
void write_kgn(std::string& out, const Record& record);

std::string kgn_text(const Record& record);

}  // namespace kavade
