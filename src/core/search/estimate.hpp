#pragma once

#include "rules/state.hpp"
#include "search/learned/chowka_bara_network.hpp"
#include "search/learned/singhasan_network.hpp"

namespace kavade {

/// Of a game with throws.
template <class G>
using NetworkOf =
    std::conditional_t<std::is_same_v<G, Singhasan>, SinghasanNetwork, ChowkaBaraNetwork>;

/// Without search, for a game with throws that has one owed.
ExpectedScores estimate(const State& state);

/// A sentence for options that nothing has been learned for; empty for the others.
std::string why_estimates_are_rough(const State& state);

}  // namespace kavade
