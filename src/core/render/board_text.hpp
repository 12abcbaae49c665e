// Draws a position in box-drawing characters, for a terminal or a text diagram.

#pragma once

#include "render/styled_text.hpp"
#include "study/board_view.hpp"

namespace kavade {

/// Draws the board, then the pieces off it, the last throw, and whose turn it is. It can be read
/// without colour.
StyledText board_text(const BoardView& view);

}  // namespace kavade
