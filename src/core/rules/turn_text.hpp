#pragma once

// The fields of position text that every game shares: the seat and the throws.

#include <string>
#include <string_view>

#include "findings/code.hpp"
#include "rules/action.hpp"

namespace kavade {

Refusal impossible_position(const std::string& reason);

Checked<int> read_seat(char digit, int seats);

/// `ended` is set for "-".
Checked<Turn> read_turn(char seat, std::string_view throws, int seats, Shells shells);

/// Ends the turn if the board has ended the game, and refuses a "-" if it has not.
MaybeRefusal settle_turn(Turn& turn, bool game_is_over);

/// " 2"
void write_seat(PositionText& out, const Turn& turn);

/// " 2 4,8,?"
void write_turn(PositionText& out, const Turn& turn);

/// "2 and 4"
std::string pool_text(const Pool& pool);

/// "four shells score 1, 2, 3, 4 or 8"
std::string scores_text(Shells shells);

}  // namespace kavade
