// The trained weights, compiled in from the files in weights/. kavade-internals(7) says how to
// train them again.

#pragma once

#include "search/learned/network.hpp"

namespace kavade::weights {

extern const Weights singhasan;
extern const Weights chowka_bara_for_two;
extern const Weights chowka_bara_for_more;
extern const Weights talluka;

}  // namespace kavade::weights
