#include "render/standings_view.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iterator>
#include <numeric>
#include <tuple>
#include <utility>

#include "event/listed_name.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

struct TieBreakText {
  std::string_view heading;
  std::string_view meaning;
};

constexpr std::array<TieBreakText, tie_break_names.size()> tie_break_texts{{
    // Translators: the heading of the column for the tie-break "direct encounter".
    {translatable("DE"),
     translatable("DE is direct encounter: the points from games between those who are level.")},
    {translatable("Buchholz"), translatable("Buchholz adds up the opponents' points.")},
    {translatable("Cut 1"), translatable("Cut 1 is Buchholz without its lowest part.")},
    // Translators: the heading of the column for the tie-break "Sonneborn-Berger".
    {translatable("SB"),
     translatable(
         "SB is Sonneborn-Berger: the opponents' points, weighted by the score against each.")},
    {translatable("Wins"), translatable("Wins counts the games won.")},
}};

std::optional<double> figure_of(const Crosstable::Row& row, TieBreak tie_break) {
  switch (tie_break) {
    case TieBreak::direct_encounter: return row.direct_encounter;
    case TieBreak::buchholz: return row.buchholz;
    case TieBreak::buchholz_cut1: return row.buchholz_cut1;
    case TieBreak::sonneborn_berger: return row.sonneborn_berger;
    default: return static_cast<double>(row.wins);
  }
}

/// A few games give a margin so wide that the rating would only mislead.
bool has_telling_rating(const Crosstable::Row& row) {
  constexpr double widest_margin = 300;
  return row.rating && std::round(row.rating->margin) < widest_margin;
}

bool ranks_by_round(const StandingsView& view) {
  return !view.rows.empty() && view.rows.front().reached > 0;
}

std::vector<StandingsView> parts_of(const StandingsView& whole, size_t column) {
  std::vector<StandingsView> views;
  for (auto& [value, rows] : split_by_column(whole.rows, *whole.event->entrants, column)) {
    views.push_back({whole.event, whole.layout, whole.game, whole.results, std::move(rows),
                     whole.detail_columns()[column], value});
  }
  return views;
}

}  // namespace

std::vector<std::pair<std::string, Standings>> split_by_column(const Standings& rows,
                                                               const EntryList& list,
                                                               size_t column) {
  std::map<std::string, std::pair<std::string, Standings>> parts;
  std::map<std::string, size_t> last_ranks;
  for (const Crosstable::Row& row : rows) {
    const std::string value =
        row.player < list.entrants.size() ? list.entrants[row.player].details[column] : "";
    const std::string key = name_key(value);
    Standings& part = parts.try_emplace(key, value, Standings()).first->second.second;
    const bool is_level = std::exchange(last_ranks[key], row.rank) == row.rank;
    const size_t rank = is_level ? part.back().rank : part.size() + 1;
    part.emplace_back(row).rank = rank;
  }
  std::vector<std::pair<std::string, Standings>> ordered;
  ordered.reserve(parts.size());
  for (auto& [key, part] : parts) ordered.push_back(std::move(part));
  // "U8" comes before "U10", and those with no value last.
  std::ranges::stable_sort(ordered, {}, [](const auto& part) {
    return std::pair(part.first.empty(), number_in_tag(part.first));
  });
  return ordered;
}

const std::string& StandingsView::name(const Crosstable::Row& row) const {
  return event->players.name(row.player);
}

std::vector<std::string> StandingsView::detail_columns() const {
  const auto& list = event->entrants;
  return list ? list->columns : std::vector<std::string>();
}

std::vector<std::string> StandingsView::details(const Crosstable::Row& row) const {
  const auto& list = event->entrants;
  return list && event->is_listed(row.player) ? list->entrants[row.player].details
                                              : std::vector<std::string>(detail_columns().size());
}

std::string part_heading(const GameInfo& game, const std::string& column,
                         const std::string& value) {
  return fmt::format("{}, {}: {}", game.shown_name(), column,
                     value.empty() ? tr("not given") : value);
}

std::string StandingsView::heading() const {
  if (!column.empty()) return part_heading(*game, column, value);
  return trn("{game}: {count} game", "{game}: {count} games", results->crosstable.games(),
             {{"game", game->shown_name()}});
}

std::vector<std::string> StandingsView::progress_notes() const {
  std::vector<std::string> notes;
  if (results->champion)
    notes.push_back(
        tr("{name} is the champion.", {{"name", event->players.name(*results->champion)}}));
  for (const size_t table : results->awaiting_replay) {
    const Report& drawn = event->pairing(event->tables[table]);
    notes.push_back(tr("{players} was drawn in round {round}, and waits for its replay.",
                       {{"players", versus_text(event->names_in(drawn))},
                        {"round", drawn.heading->round.number}}));
  }
  if (results->is_partly_played)
    notes.push_back(tr("Round {round} is only partly played, so these standings will change.",
                       {{"round", results->crosstable.last_round()}}));
  if (results->round_not_begun > 0)
    notes.push_back(tr("Round {round} is not counted yet, since only its byes are decided.",
                       {{"round", results->round_not_begun}}));
  return notes;
}

bool StandingsView::shows_ratings(Audience audience) const {
  return (audience == Audience::director || layout->publishes_ratings) &&
         std::ranges::any_of(rows, has_telling_rating);
}

Table StandingsView::table(Audience audience) const {
  const bool has_ratings = shows_ratings(audience);
  std::vector<size_t> columns(detail_columns().size());
  std::iota(columns.begin(), columns.end(), 0);
  if (audience == Audience::everyone) columns = layout->published_columns;
  // Even the director's table gets pasted into a group. A season's sheet has its own Rank and
  // Points, which would pass for this event's.
  const std::vector<std::string> headings = detail_columns();
  const bool is_of_season =
      std::ranges::count(headings, "Rank") > 0 && std::ranges::count(headings, "Points") > 0;
  std::erase_if(columns, [&](size_t detail) {
    return std::ranges::count(layout->published_columns, detail) == 0 &&
           (has_contact_details(*event->entrants, detail) ||
            (is_of_season && (headings[detail] == "Rank" || headings[detail] == "Points")));
  });
  const bool has_rounds = ranks_by_round(*this);
  Table table{{{"#", tr("Player")}}, 1};
  const auto add = [&](const std::vector<std::string>& cells) {
    table.rows.back().insert(table.rows.back().end(), cells.begin(), cells.end());
  };
  if (has_rounds) add({tr("Rounds won")});
  add({tr("Points"), tr("Games"), trc("a column of games", "Won"),
       trc("a column of games", "Drawn"), trc("a column of games", "Lost")});
  for (const TieBreak tie_break : results->scoring.tie_breaks)
    add({tr(tie_break_texts[static_cast<size_t>(tie_break)].heading)});
  if (has_ratings) add({tr("Rating (95%)")});
  for (const size_t detail : columns) {
    table.word_columns.push_back(table.rows[0].size());
    add({detail_columns()[detail]});
  }
  for (const Crosstable::Row& row : rows) {
    table.rows.push_back({std::to_string(row.rank), name(row)});
    if (has_rounds) add({std::to_string(row.reached - 1)});
    add({points_text(row.points), std::to_string(row.games), std::to_string(row.wins),
         std::to_string(row.draws), std::to_string(row.losses)});
    for (const TieBreak tie_break : results->scoring.tie_breaks)
      add({points_text(figure_of(row, tie_break))});
    if (has_ratings)
      add({row.rating && has_telling_rating(row)
               ? fmt::format("{:+} ± {:.0f}", std::lround(row.rating->elo), row.rating->margin)
               : ""});
    const std::vector<std::string> cells = details(row);
    for (const size_t detail : columns) add({cells[detail]});
  }
  return table;
}

std::optional<Table> StandingsView::crosstable() const {
  constexpr size_t largest = 30;
  if (rows.empty() || rows.size() > largest) return std::nullopt;
  Table table{{{"", tr("Crosstable")}}, 1};
  for (const Crosstable::Row& row : rows) {
    const std::string number = std::to_string(table.rows.size());
    table.rows[0].push_back(number);
    std::vector<std::string> cells{number, name(row)};
    for (const Crosstable::Row& other : rows) {
      const auto met = row.meetings.find(other.player);
      cells.emplace_back(&row == &other ? "x" : ".");
      if (met == row.meetings.end()) continue;
      const auto [games, points] = met->second.all;
      cells.back() = games > 1 ? tr("{points} of {games}", {{"points", points_text(points)},
                                                            {"games", points_text(games)}})
                               : points_text(points);
    }
    table.rows.push_back(std::move(cells));
  }
  return table;
}

std::vector<std::string> StandingsView::key(Audience audience) const {
  std::vector<std::string> sentences;
  if (ranks_by_round(*this)) sentences.push_back(tr("A knockout ranks by the round reached."));
  if (results->crosstable.largest_table() > 2)
    sentences.push_back(tr(
        "Won counts first places alone, Drawn shared first places, and Lost all other results."));
  if (results->crosstable.has_player_in_two_seats())
    sentences.push_back(
        tr("A player with several seats in a game has a game and a result for each seat."));
  if (results->scoring.shares_points)
    sentences.push_back(tr("Scores are divided by the opponents at the table, so a win is 1."));
  for (const TieBreak tie_break : results->scoring.tie_breaks)
    sentences.push_back(tr(tie_break_texts[static_cast<size_t>(tie_break)].meaning));
  if (shows_ratings(audience))
    sentences.push_back(
        tr("Ratings are estimates from these games, in Elo from the field's mean."));
  if (const auto& rule = layout->teams) {
    sentences.push_back(rule->best ? trn("A team has the points of its best {count} member; a tie "
                                         "goes to the higher placed member.",
                                         "A team has the points of its best {count} members; a tie "
                                         "goes to the higher placed member.",
                                         *rule->best)
                                   : tr("A team has the points of all its members; a tie goes to "
                                        "the higher placed member."));
    if (event->divisions.size() > 1)
      sentences.push_back(
          tr("Overall adds up the games, with a win worth 1 at a table of any size."));
  }
  return sentences;
}

EventStandings::EventStandings(const Event& ranked, StandingsLayout chosen, Doubted treatment)
    : event(ranked), layout(std::move(chosen)), doubted(treatment) {
  divisions.reserve(event.divisions.size());
  for (const Division& division : event.divisions) {
    const DivisionResults& results =
        divisions.emplace_back(DivisionResults::for_standings(event, division, doubted));
    StandingsView whole{&event, &layout, division.game, &results,
                        rank_players(results.crosstable, results.scoring)};
    add_ratings(whole.rows);
    if (layout.by_column && !whole.rows.empty()) {
      std::ranges::move(parts_of(whole, *layout.by_column), std::back_inserter(views));
    } else {
      views.push_back(std::move(whole));
    }
  }
  if (!layout.teams) return;
  const TeamIndex teams(*event.entrants, *layout.teams);
  for (StandingsView& view : views) view.teams = rank_teams({&view.rows, 1}, teams, *layout.teams);
}

std::string doubts_sentence(size_t count, bool is_provisional) {
  if (is_provisional)
    return tr("These standings are provisional.") + " " +
           trn("{count} doubt about the records was open, and any table in doubt is left out.",
               "{count} doubts about the records were open, and any table in doubt is left out.",
               count);
  return trn(
      "{count} doubt about the records was open when these standings were made, so they may "
      "change.",
      "{count} doubts about the records were open when these standings were made, so they may "
      "change.",
      count);
}

std::vector<Team> overall_teams(const std::vector<StandingsView>& views) {
  if (views.empty() || views.front().game == views.back().game || !views.front().layout->teams)
    return {};
  const TeamRule& rule = views.front().layout->teams.value();
  std::vector<Standings> tables;
  for (const StandingsView& view : views) {
    Standings& rows = tables.emplace_back(view.rows);
    for (Crosstable::Row& row : rows) row.points = round_sum(row.shares);
  }
  return rank_teams(tables, TeamIndex(*views.front().event->entrants, rule), rule);
}

Table team_table(const StandingsView& view, const std::vector<Team>& teams) {
  return team_table(view.detail_columns()[view.layout->teams.value().column], teams,
                    view.event->players);
}

Table team_table(const std::string& column, const std::vector<Team>& teams,
                 const PlayerIndex& players) {
  Table table{{{"#", column, tr("Points"), tr("Members who count")}}, 1, {3}};
  for (const Team& team : teams) {
    std::vector<std::string> members;
    members.reserve(team.members.size());
    for (const auto& [player, points] : team.members)
      members.push_back(fmt::format("{} ({})", players.name(player), points_text(points)));
    table.rows.push_back(
        {std::to_string(team.rank), team.name, points_text(team.points), join(members, ", ")});
  }
  return table;
}

std::string points_text(std::optional<double> points) {
  if (!points) return "";
  return std::round(4 * *points) == 4 * *points ? fmt::format("{}", *points)
                                                : fmt::format("{:.2f}", *points);
}

}  // namespace kavade
