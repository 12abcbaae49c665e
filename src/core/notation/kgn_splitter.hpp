#pragma once

// Cuts one game off KGN or typed sheets, as grammar/file.hpp defines it. Its tags and passages are
// added to the batch.

#include <optional>

#include "notation/game_text.hpp"

namespace kavade {

/// The fast path, for a game that is laid out as we would write it. Nothing for any other.
std::optional<GameText> split_game_quickly(SourceText text, Batch& batch);

/// What stands above the first game or table, with the blanks after it.
SourceText leading_title(SourceText text);

/// The text must start with the game.
GameText split_game(SourceText text, Batch& batch);

/// Where the next game's tags or headings start, in the text of a game that is being skipped.
size_t find_next_kgn_game(SourceText text);

}  // namespace kavade
