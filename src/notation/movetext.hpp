#pragma once

#include "record/header.hpp"
#include "record/reading.hpp"
#include "record/tree_builder.hpp"

namespace kavade {

/// Streams the tokens of `movetext` into a Replayer for the header's game.
void replay_movetext(const Header& header, Span movetext, Reading& reading, TreeBuilder* builder);

}  // namespace kavade
