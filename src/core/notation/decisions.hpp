#pragma once

#include "record/record.hpp"

namespace kavade {

/// Training data: a line of JSON for each move of the main line.
std::string decisions_text(const Record& record);

}  // namespace kavade
