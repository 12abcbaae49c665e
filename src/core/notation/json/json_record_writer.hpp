// Writes a Record as JSON, in the form that grammar/kgn.schema.json describes.

#pragma once

#include <functional>

#include <string>

#include "record/record.hpp"

namespace kavade {

/// The detailed form adds the keys of json_detail.hpp to the canonical one.
enum class JsonForm : bool { canonical, detailed };

/// Is called whenever the output has grown long. It may empty the output, or return false to leave
/// the game unfinished.
using JsonDrain = std::function<bool()>;

/// Appends a game as one JSON object, with no line break.
void write_json(std::string& out, const Record& record, JsonForm form = JsonForm::canonical,
                const JsonDrain& drain = {});

}  // namespace kavade
