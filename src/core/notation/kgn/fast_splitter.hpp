// Finds the end of a game that is laid out as Kavade would write it, scanning many bytes at a time
// instead of reading each token. Any other text is left to notation/sheets/.

#pragma once

#include <optional>

#include "notation/game_text.hpp"

namespace kavade {

/// If the text starts with a game of tidy KGN, this cuts it off and adds its tags and its passage
/// to the batch. It returns nothing for any other text.
std::optional<GameText> split_game_quickly(SourceText text, Batch& batch);

}  // namespace kavade
