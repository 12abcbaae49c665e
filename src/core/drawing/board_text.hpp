#pragma once

#include "drawing/styled_text.hpp"
#include "drawing/view.hpp"

namespace kavade {

/// The board, then what is off it, the shells, and whose turn it is. Nothing in it needs colour.
StyledText board_text(const View& view);

}  // namespace kavade
