// Writes a season as text, an HTML page, JSON or a spreadsheet.

#pragma once

#include "render/season_view.hpp"
#include "render/standings_report.hpp"

namespace kavade {

/// The tables, or else the history of the view's player.
std::string season_text(const SeasonView& view);
std::string season_json(const SeasonView& view);

/// The tables, and each player's history with a chart of their rating.
std::string season_page(const SeasonView& view, const std::string& today);

/// An entry list with the published columns, the ranks and the points. With several kinds of game,
/// it has a column for the game, and a player may have several rows.
Table season_sheet(const SeasonView& view);

}  // namespace kavade
