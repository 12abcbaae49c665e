// Writes the views from `standings_views` as text, an HTML page, JSON or a spreadsheet.

#pragma once

#include "render/standings_view.hpp"

namespace kavade {

using StandingsViews = std::vector<StandingsView>;

/// The text and the page also list the rulings and the games left out. `today` dates a page whose
/// games have no dates.
std::string standings_text(const Tournament& tournament, const StandingsViews& views);
std::string standings_page(const Tournament& tournament, const StandingsViews& views,
                           const std::string& today);

std::string standings_json(const Tournament& tournament, const StandingsViews& views);

/// Makes the table for CSV, with a row for each player of each view.
Table standings_sheet(const Tournament& tournament, const StandingsViews& views);

/// Joins the views' keys, leaving out repeated sentences.
std::vector<std::string> key_of(const StandingsViews& views, Audience audience);

}  // namespace kavade
