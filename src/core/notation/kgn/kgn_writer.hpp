// Writes a Record as canonical KGN, the one form that `kavade fmt` gives every game.

#pragma once

#include <string>

#include "notation/game_text.hpp"
#include "record/record.hpp"

namespace kavade {

/// All of a record's tags in canonical order, including those such as Game and Result that it holds
/// in other members.
std::vector<Tag> canonical_tags(const Record& record);

/// The tags that say which game is played, and how.
std::vector<Tag> setting_tags(const Record& record);

/// Appends one tag, on a line of its own.
void write_tag(std::string& out, std::string_view name, std::string_view value);

/// Appends the canonical form of a game, ending in a blank line.
void write_kgn(std::string& out, const Record& record);

/// Appends a game from a spreadsheet as KGN, with its cells as they were typed, errors included.
void write_typed_game(std::string& out, std::span<const TagText> tags,
                      std::span<const Passage> passages);

std::string kgn_text(const Record& record);

}  // namespace kavade
