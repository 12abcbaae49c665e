#pragma once

// Whether an error may come of a setting that we had to guess, and not of the play.

#include "record/header.hpp"

namespace kavade {

/// For the refusal of `word` in `state`. Empty if no other setting would explain it.
std::string hint_for_action(const Setting& setting, const State& state, Code code,
                            std::string_view word);

/// For a finding about how the game ended.
std::string hint_for_ending(const Setting& setting, Code code);

}  // namespace kavade
