// Writes a Record as JSON, in the form that grammar/kgn.schema.json describes.

#pragma once

#include <string>

#include "record/record.hpp"

namespace kavade {

/// Appends a game as one JSON object, with no line break.
void write_json(std::string& out, const Record& record);

}  // namespace kavade
