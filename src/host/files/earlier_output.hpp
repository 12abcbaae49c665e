// What a file holds, for a command that may replace only an earlier output of its own kind.

#pragma once

#include <string>

namespace kavade {

/// Whether the regular file holds games. Our own pages, pictures and reports do not count, though
/// the importer may see games in them.
bool holds_records(const std::string& path);

/// Returns a text that is the same for all outputs of one kind. It is empty for an empty file.
std::string kind_of_output(const std::string& path);

}  // namespace kavade
