#pragma once

#include <string>

#include "notation/game_text.hpp"
#include "record/record.hpp"

namespace kavade {

/// With those that other members of a Record hold.
std::vector<Tag> canonical_tags(const Record& record);

/// Appends the canonical form of a game, ending in a blank line.
void write_kgn(std::string& out, const Record& record);

/// Appends a table's game as KGN with its cells as they were typed, faults and all.
void write_typed_game(std::string& out, std::span<const TagText> tags,
                      std::span<const Passage> passages);

std::string kgn_text(const Record& record);

}  // namespace kavade
