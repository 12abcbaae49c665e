#pragma once

#include "cli/command.hpp"
#include "referee/statistics.hpp"

namespace kavade {

/// `flags`, then --sprt and --sprt-elo.
std::vector<Flag> with_sprt_flags(std::vector<Flag> flags);

std::optional<Sprt> sprt_from(const Arguments& arguments);

}  // namespace kavade
