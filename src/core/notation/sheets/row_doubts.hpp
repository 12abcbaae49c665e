// The doubts that a game's row raises by its other cells, and by the order of its columns.

#pragma once

#include "notation/game_text.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"

namespace kavade {

/// Whether a column of the user's own has a heading such as "R2 Result" or "Who won?".
bool is_headed_as_result(std::string_view heading);

/// The same for a heading such as "Your name", "Opponent" or "Player A".
bool is_headed_as_player(std::string_view heading);

/// The seat that a form's sender may take such a column for: 0 for "Your name", 1 for "Opponent".
std::optional<int> seat_as_sender_sees(std::string_view heading);

/// Adds the doubts to a reading whose claim has been checked.
void doubt_row(const Header& header, std::span<const Passage> passages, Reading& reading);

}  // namespace kavade
