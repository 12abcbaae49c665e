#pragma once

#include <optional>

#include "notation/game_text.hpp"

namespace kavade {

/// The first game in `text`, whose tags are appended to `tags`. Nothing if the text is blank.
std::optional<GameText> split_kgn(Span text, std::vector<TagText>& tags);

/// Where the next game's tags start, in the text of a game that is being skipped.
size_t find_next_kgn_game(Span text);

}  // namespace kavade
