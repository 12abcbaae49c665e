// The values of the Termination tag, and how they are read and written.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kavade {

/// Why a game stopped. Those from `agreement` to `unrecorded` are off the board.
enum class Termination : uint8_t {
  none,
  normal,
  repetition,
  agreement,
  resignation,
  time_forfeit,
  illegal_move,
  crash,
  move_limit,
  adjudication,
  abandoned,
  bye,
  no_show,
  unrecorded,
  unknown,
};

constexpr bool is_off_the_board(Termination termination) {
  return termination >= Termination::agreement && termination <= Termination::unrecorded;
}

/// Whether a player lost by a fault of their own during play.
constexpr bool is_forfeit(Termination termination) {
  return termination >= Termination::time_forfeit && termination <= Termination::crash;
}

/// Reads a termination's name or a common synonym, such as "walkover". "Forfeit" means a no-show
/// only in a game with no moves.
Termination parse_termination(std::string_view text, bool has_moves = true);

/// The name as a tag gives it, or empty for `none` and `unknown`.
std::string_view name_of(Termination termination);

/// A Termination tag's value in the chosen language, if it is one of ours.
std::string shown_termination(std::string_view value);

/// The end of the message for an unknown termination: the nearest name, or else a list of them all.
std::string termination_advice(std::string_view text);

}  // namespace kavade
