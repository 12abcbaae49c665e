#pragma once

// The files of weights/, built in. kavade-internals(7) says how to make them again.

#include "search/learned/network.hpp"

namespace kavade::weights {

extern const Weights singhasan;
extern const Weights chowka_bara_for_two;
extern const Weights chowka_bara_for_more;
extern const Weights talluka;

}  // namespace kavade::weights
