// The second step of the importer: it groups the lines that lines.hpp classifies into games. Untidy
// KGN, sheets with headings and chat exports all come this way, in any mix.

#pragma once

#include "notation/game_text.hpp"
#include "notation/sheets/chat.hpp"

namespace kavade {

/// Returns the text above the first game or table, with the blanks after it.
SourceText leading_title(SourceText text, ChatState& chat);

/// Cuts off the game that the text starts with, and adds its tags and passages to the batch.
GameText split_game(SourceText text, Batch& batch, ChatState& chat);

/// Whether a game with a sound tag or a Game heading starts here, which ends a table above it.
bool starts_game_below_table(SourceText text);

/// Finds where the next game or table starts, in the text of a game that is being skipped.
size_t find_next_typed_game(SourceText text);

}  // namespace kavade
