// Reads and writes the fields of position text that all games share: the seat to play and its
// throws.

#pragma once

#include <string>
#include <string_view>

#include "findings/code.hpp"
#include "rules/action.hpp"

namespace kavade {

/// Removes the first item of a list and the separator after it, and returns the item. An engine
/// reads a position for every move, and unlike `split`, this takes no memory.
constexpr std::string_view take_item(std::string_view& list, char separator) {
  size_t end = 0;
  while (end < list.size() && list[end] != separator) ++end;
  const std::string_view item = list.substr(0, end);
  list.remove_prefix(end < list.size() ? end + 1 : end);
  return item;
}

Refusal impossible_position(const std::string& reason);

Checked<int> read_seat(char digit, int seats);

/// Reads the seat and a list of throws such as "4,8,?". A list of "-" sets `ended`.
Checked<Turn> read_turn(char seat, std::string_view throws, int seats, Shells shells);

/// Ends the turn if the board has ended the game, and refuses a "-" if it has not.
MaybeRefusal settle_turn(Turn& turn, bool game_is_over);

/// Appends the seat to play, as in " 2".
void write_seat(PositionText& out, const Turn& turn);

/// Appends the seat and its throws, as in " 2 4,8,?". Each ? is a throw owed.
void write_turn(PositionText& out, const Turn& turn);

/// Lists the pool for a message, as in "2 and 4".
std::string pool_text(const Pool& pool);

/// Lists what the shells can score, as in "1, 2, 3, 4 or 8".
std::string throw_values_text(Shells shells);

}  // namespace kavade
