#pragma once

#include "render/standings_view.hpp"

namespace kavade {

using StandingsViews = std::vector<StandingsView>;

/// These two list the rulings and the games left out. `today` dates a page whose games have none.
std::string standings_text(const Tournament& tournament, const StandingsViews& views);
std::string standings_page(const Tournament& tournament, const StandingsViews& views,
                           const std::string& today);

std::string standings_json(const Tournament& tournament, const StandingsViews& views);

/// For CSV: a row for each player of each view.
Table standings_sheet(const Tournament& tournament, const StandingsViews& views);

/// Each sentence of the views' keys, once.
std::vector<std::string> key_of(const StandingsViews& views);

}  // namespace kavade
