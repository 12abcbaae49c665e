// Shows a game without interaction, as a series of text diagrams or as one SVG picture.

#pragma once

#include "render/styled_text.hpp"
#include "study/study_game.hpp"

namespace kavade {

/// Passes `sink` a diagram of the start and of the end of each turn, or only of the turn given.
void write_diagrams(const StudyGame& game, std::optional<uint64_t> turn,
                    const std::function<void(const StyledText&)>& sink);

/// The position after a turn, or the last one, as an SVG file. The record's starting position must
/// not be null.
std::string game_picture(const StudyGame& game, std::optional<uint64_t> turn);

}  // namespace kavade
