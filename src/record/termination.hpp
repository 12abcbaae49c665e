#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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

Termination parse_termination(std::string_view text);

/// Empty for `none` and `unknown`.
std::string_view name_of(Termination termination);

std::vector<std::string> termination_names();

}  // namespace kavade
