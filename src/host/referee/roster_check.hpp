// `kavade check-engine --roster`: takes each entrant of a competition through the checkup.

#pragma once

#include "referee/settings.hpp"
#include "ugi/checkup.hpp"

namespace kavade {

/// Checks the engines one at a time, confined as a match with these settings would confine them.
/// `report` gets each with the step that failed, or else its first advice, or else a step that
/// passed. Returns the number that failed.
size_t check_entrants(MatchSettings settings, Milliseconds timeout,
                      const std::function<void(const EngineSpec&, const CheckupStep&)>& report);

}  // namespace kavade
