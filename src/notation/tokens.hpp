#pragma once

#include <vector>

#include "findings/finding.hpp"
#include "rules/game_info.hpp"

namespace kavade {

/// The actions of the main line as they are written, legal or not, with anything unreadable among
/// them. A throw's span is its digits.
std::vector<Span> main_line_tokens(const GameInfo& game, Span movetext);

}  // namespace kavade
