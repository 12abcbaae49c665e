// Static evaluation by neural network, with no search, for the games with throws.

#pragma once

#include "rules/state.hpp"
#include "search/learned/chowka_bara_network.hpp"
#include "search/learned/singhasan_network.hpp"

namespace kavade {

/// The network that evaluates game G, which must have throws.
template <class G>
using NetworkOf =
    std::conditional_t<std::is_same_v<G, Singhasan>, SinghasanNetwork, ChowkaBaraNetwork>;

/// Evaluates a position in which a throw is owed.
ExpectedScores estimate(const State& state);

/// A warning for the user if no network was trained for these options, and otherwise an empty
/// string.
std::string why_estimates_are_rough(const State& state);

}  // namespace kavade
