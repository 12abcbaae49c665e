// The second step of the importer: it groups the lines that lines.hpp classifies into games. Untidy
// KGN, sheets with headings and chat exports all come this way, in any mix.

#pragma once

#include "notation/game_text.hpp"
#include "notation/sheets/lines.hpp"

namespace kavade {

/// Returns the text above the first game or table, with the blanks after it. Here and below,
/// `speaker` is the sender of a chat's last message, and is brought up to date.
SourceText leading_title(SourceText text, std::string& speaker, LineMemory& memory);

/// Cuts off the game that the text starts with, and adds its tags and passages to the batch.
GameText split_game(SourceText text, Batch& batch, std::string& speaker, LineMemory& memory);

/// Whether a game with a sound tag or a Game heading starts here, which ends a table above it.
bool starts_game_below_table(SourceText text);

/// Finds where the next game or table starts, in the text of a game that is being skipped.
size_t find_next_typed_game(SourceText text);

}  // namespace kavade
