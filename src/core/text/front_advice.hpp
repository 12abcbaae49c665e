// The core says what is wrong, and the front says what its user can do about that: the command line
// names a flag, which would mean nothing on the page.

#pragma once

#include "text/translation.hpp"

namespace kavade {

/// What the user might do. The comments name any arguments.
enum class FrontAdvice : uint8_t {
  see_errors,
  see_all_doubts,
  go_past_doubts,
  give_game,
  choose_game,
  choose_event,
  start_event,
  give_entries,
  give_rules,  ///< {rules}
  give_setup,
  share_points,
  name_column,    ///< {heading} and {meaning}
  name_encoding,  ///< {encoding}, the likeliest
  solve,          ///< {game} and {rules}
};

/// Gives a front's clause for the advice, or an empty string.
using Adviser = std::string (*)(FrontAdvice advice, Arguments arguments);

/// With none set, there is no advice.
void set_adviser(Adviser adviser);

/// The message, and after a semicolon any advice that the front has. It must be whole without that.
std::string with_advice(std::string message, FrontAdvice advice, Arguments arguments = {});

}  // namespace kavade
