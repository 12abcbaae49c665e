// Writes the standings of one or more events as text, an HTML page, JSON or a spreadsheet.

#pragma once

#include "render/standings_view.hpp"
#include "text/json_writer.hpp"

namespace kavade {

using StandingsViews = std::vector<StandingsView>;
using AllStandings = std::deque<EventStandings>;

/// The text and the page also list the rulings and the games left out. `today` dates a page whose
/// games have no dates.
std::string standings_text(const AllStandings& all);
std::string standings_page(const AllStandings& all, const std::string& today);
std::string standings_json(const AllStandings& all);

/// Makes the table for CSV, with a row for each player of each view.
Table standings_sheet(const AllStandings& all);

/// Writes the doubts that may touch a game's table, or with no game any table, into an array.
void write_each_doubt(JsonWriter& json, const Event& event, const GameInfo* game);
void write_teams(JsonWriter& json, const PlayerIndex& players, const std::vector<Team>& teams);

/// Joins the views' keys, leaving out repeated sentences.
std::vector<std::string> key_of(const StandingsViews& views, Audience audience);

/// What heads an event among several.
inline std::string heading_of(const Event& event) {
  return event.name.empty() ? tr("Games of no named event") : event.name;
}

}  // namespace kavade
