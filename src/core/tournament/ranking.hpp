#pragma once

#include "tournament/league.hpp"

namespace kavade {

using Standings = std::vector<League::Row>;

/// Best first, with tie-breaks and ranks. Where points are shared, `points` holds the shares.
Standings ranked(const League& league, const Scoring& scoring = {});

void add_ratings(Standings& rows);

}  // namespace kavade
