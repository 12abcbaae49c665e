#pragma once

#include "render/styled_text.hpp"
#include "study/board_view.hpp"

namespace kavade {

/// The board, then what is off it, the shells, and whose turn it is. Nothing in it needs colour.
StyledText board_text(const BoardView& view);

}  // namespace kavade
