// The content that the text, HTML, JSON and CSV forms of the standings share. EventStandings
// ranks an Event, and standings_report.hpp writes the views out.

#pragma once

#include <deque>

#include "event/results.hpp"
#include "event/teams.hpp"
#include "text/table.hpp"

namespace kavade {

/// How the standings are divided, and what they show.
struct StandingsLayout {
  std::optional<size_t> by_column{};
  std::optional<TeamRule> teams{};
  /// A page is published, so it has only these of the list's columns, and perhaps no ratings.
  std::vector<size_t> published_columns{};
  bool publishes_ratings = false;
  bool publishes_reasons = false;  ///< A ruling's reason may accuse a child.
};

/// Whom a table is for. The director sees everything but contact details.
enum class Audience : bool { director, everyone };

/// One table of standings. It covers one kind of game, or only those of its players who have
/// `value` in `column` of the entry list.
struct StandingsView {
  const Event* event;
  const StandingsLayout* layout;
  const GameInfo* game;
  const DivisionResults* results;
  Standings rows;
  std::string column{};
  std::string value{};
  std::vector<Team> teams{};

  const std::string& name(const Crosstable::Row& row) const;

  /// These give the entry list's extra columns, and a player's cells in them.
  std::vector<std::string> detail_columns() const;
  std::vector<std::string> details(const Crosstable::Row& row) const;

  /// The heading, such as "Teen Goti: 12 games" or "Teen Goti, Age: U12".
  std::string heading() const;

  /// Sentences on a round that is partly played, or does not count yet, and on a knockout.
  std::vector<std::string> progress_notes() const;
  bool shows_ratings(Audience audience) const;
  Table table(Audience audience) const;

  /// There is no crosstable for an empty field, or for one too large to print.
  std::optional<Table> crosstable() const;

  /// Sentences that explain the table.
  std::vector<std::string> key(Audience audience) const;
};

/// Heads the table of those who have one value in a column, as in "Teen Goti, Age: U12".
std::string part_heading(const GameInfo& game, const std::string& column, const std::string& value);

/// Says how many doubts were open. There must be one.
std::string doubts_sentence(size_t count, bool is_provisional);

/// One event's standings, with a view for each kind of game, or for each part of one. The views
/// point into it, so it cannot be copied.
struct EventStandings {
  EventStandings(const Event& ranked, StandingsLayout chosen, Doubted treatment);
  EventStandings(const EventStandings&) = delete;
  EventStandings& operator=(const EventStandings&) = delete;

  bool is_provisional() const { return doubted == Doubted::left_out && !event.doubts.empty(); }

  std::string doubts_sentence() const {
    return kavade::doubts_sentence(event.doubts.size(), is_provisional());
  }

  const Event& event;
  StandingsLayout layout;
  Doubted doubted;
  std::vector<DivisionResults> divisions;
  std::vector<StandingsView> views;
};

/// The teams over all the views, with a win worth 1 at any table. There are none unless teams are
/// asked for and there are several kinds of game.
std::vector<Team> overall_teams(const std::vector<StandingsView>& views);
inline constexpr std::string_view overall_heading = translatable("Overall");

/// The table of a view's teams, or of the overall ones.
Table team_table(const StandingsView& view, const std::vector<Team>& teams);
Table team_table(const std::string& column, const std::vector<Team>& teams,
                 const PlayerIndex& players);

/// Splits the rows by their values in one of the list's columns. The order is kept, and ranks are
/// counted within each part.
std::vector<std::pair<std::string, Standings>> split_by_column(const Standings& rows,
                                                               const EntryList& list,
                                                               size_t column);

inline constexpr std::string_view crosstable_key =
    translatable("In the crosstable, 1 of 2 is one point from two games.");

/// Writes a multiple of a quarter exactly, and any other number to two decimal places.
std::string points_text(std::optional<double> points);

}  // namespace kavade
