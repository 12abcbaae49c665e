#pragma once

// What a tutor has to say to a player, in sentences, once the actions have been made from the
// start.

#include "search/adviser.hpp"

namespace kavade {

std::string hint_text(Adviser& tutor, const State& start, std::span<const Action> actions);

/// Of the last play by a seat that `is_judged` accepts.
std::string cost_text(Adviser& tutor, const State& start, std::span<const Action> actions,
                      const std::function<bool(int)>& is_judged);

}  // namespace kavade
