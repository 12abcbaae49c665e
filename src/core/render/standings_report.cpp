#include "render/standings_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "text/json_writer.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

void write_player(JsonWriter& json, const StandingsView& view, const Crosstable::Row& row) {
  const auto to_a_tenth = [&](double Rating::*figure) {
    return row.rating ? std::optional(std::round(10 * ((*row.rating).*figure)) / 10) : std::nullopt;
  };
  json.begin_object()
      .field("name", view.name(row))
      .field("points", row.points)
      .field("rank", row.rank)
      .field("games", row.games)
      .field("won", row.wins)
      .field("drawn", row.draws)
      .field("lost", row.losses)
      .field("direct_encounter", row.direct_encounter)
      .field("buchholz", row.buchholz)
      .field("sonneborn_berger", row.sonneborn_berger)
      .field("rating", to_a_tenth(&Rating::elo))
      .field("rating_margin", to_a_tenth(&Rating::margin));
  if (view.scoring.uses(TieBreak::buchholz_cut1)) json.field("buchholz_cut1", row.buchholz_cut1);
  if (row.reached > 0) json.field("rounds_won", row.reached - 1);
  if (const std::vector<std::string> columns = view.detail_columns(); !columns.empty()) {
    const std::vector<std::string> details = view.details(row);
    json.key("details").begin_object();
    for (size_t column = 0; column < columns.size(); ++column)
      json.user_key(columns[column]).value(details[column]);
    json.end_object();
  }
  json.key("opponents").begin_array();
  for (const auto& [opponent, meeting] : row.meetings) {
    json.begin_object().field("name", view.tournament->player_index().name(opponent));
    json.field("points", meeting.all.points).field("games", std::llround(meeting.all.games));
    json.end_object();
  }
  json.end_array().end_object();
}

void write_remarks(JsonWriter& json, const std::vector<Tournament::GameNote>& remarks,
                   const GameInfo* game) {
  json.begin_array();
  for (const Tournament::GameNote& remark : remarks) {
    if (remark.game != game) continue;
    json.begin_object().field("file", remark.slot.file).field("number", remark.slot.number);
    if (remark.ruling.empty() && remark.appeal.empty()) {
      json.field("reason", remark.reason);
    } else {
      json.field_or_null("ruling", remark.ruling).field_if_any("appeal", remark.appeal);
    }
    json.end_object();
  }
  json.end_array();
}

void write_doubts(JsonWriter& json, const std::vector<Doubt>& doubts, const GameInfo* game) {
  json.begin_array();
  for (const Doubt& doubt : doubts) {
    if (doubt.game != nullptr && game != nullptr && doubt.game != game) continue;
    json.begin_object().field("file", doubt.place.file).field("line", doubt.place.location.line);
    if (!doubt.place.tab.empty())
      json.field("tab", doubt.place.tab).field("cell", cell_name(doubt.place.location));
    json.field("code", name_of(doubt.code)).field("message", doubt.message).end_object();
  }
  json.end_array();
}

void write_teams(JsonWriter& json, const Tournament& tournament, const std::vector<Team>& teams) {
  json.key("teams").begin_array();
  for (const Team& team : teams) {
    json.begin_object()
        .field("name", team.name)
        .field("points", team.points)
        .field("rank", team.rank);
    json.key("members").begin_array();
    for (const Team::Member& member : team.members)
      json.value(tournament.player_index().name(member.player));
    json.end_array().end_object();
  }
  json.end_array();
}

/// It has the keys of the other tables, so that a program can read them all alike.
std::string overall_json(const Tournament& tournament, const std::vector<Team>& teams) {
  uint64_t games = 0;
  for (const auto& [game, division] : tournament.divisions())
    games += division->crosstable().games();
  std::string out;
  JsonWriter json(out);
  json.begin_object().field("game", "overall").field("games", games);
  json.key("players").begin_array().end_array().key("left_out").begin_array().end_array();
  write_teams(json, tournament, teams);
  write_doubts(json.key("doubts"), tournament.doubts(), nullptr);
  json.end_object();
  return out + "\n";
}

std::string listed_under(const std::string& heading, const std::vector<std::string>& lines) {
  return lines.empty() ? "" : "\n" + heading + ":\n  " + join(lines, "\n  ") + "\n";
}

}  // namespace

std::vector<std::string> key_of(const StandingsViews& views, Audience audience) {
  std::vector<std::string> key;
  for (const StandingsView& view : views) {
    for (const std::string& sentence : view.key(audience)) {
      if (std::ranges::count(key, sentence) == 0) key.push_back(sentence);
    }
  }
  return key;
}

std::string standings_text(const Tournament& tournament, const StandingsViews& views) {
  std::string out;
  if (const std::vector<Team> overall = overall_teams(views); !overall.empty())
    out += fmt::format("{}\n\n{}\n", overall_heading, team_table(views.front(), overall).text());
  bool needs_crosstable_key = false;
  for (const StandingsView& view : views) {
    out += printable(view.heading()) + "\n";
    for (const std::string& note : view.progress_notes()) out += note + "\n";
    out += "\n";
    if (!view.teams.empty()) out += team_table(view, view.teams).text() + "\n";
    if (!view.rows.empty()) out += view.table(Audience::director).text() + "\n";
    // In a Swiss or a knockout, nearly all of a crosstable would be empty.
    const auto crosstable = view.scoring.system.value_or(System::round_robin) == System::round_robin
                                ? view.crosstable()
                                : std::nullopt;
    if (crosstable) out += crosstable->text() + "\n";
    needs_crosstable_key |= crosstable.has_value();
  }
  for (const std::string& sentence : key_of(views, Audience::director)) out += sentence + "\n";
  if (needs_crosstable_key) out.append(crosstable_key).append("\n");
  return out + listed_under("Rulings", ruling_lines(tournament)) +
         listed_under("Left out", left_out_lines(tournament)) +
         (tournament.doubts().empty() ? "" : "\n" + doubts_sentence(tournament) + "\n");
}

std::string standings_json(const Tournament& tournament, const StandingsViews& views) {
  std::string out;
  const std::vector<Tournament::GameNote> left_out = tournament.left_out();
  for (const StandingsView& view : views) {
    JsonWriter json(out);
    json.begin_object()
        .field("game", view.game->id)
        .field("games", view.division->crosstable().games());
    if (view.scoring.system) json.field("system", name_of(*view.scoring.system));
    if (!view.column.empty()) json.field("by", view.column).field("group", view.value);
    json.key("players").begin_array();
    for (const Crosstable::Row& row : view.rows) write_player(json, view, row);
    write_remarks(json.end_array().key("left_out"), left_out, view.game);
    if (!tournament.rulings().empty())
      write_remarks(json.key("rulings"), tournament.rulings(), view.game);
    if (view.layout->teams) write_teams(json, tournament, view.teams);
    const Tournament::Progress progress = tournament.progress_of(view.game);
    if (progress.is_partly_played)
      json.field("partly_played", view.division->crosstable().last_round());
    if (progress.round_not_begun > 0) json.field("not_counted", progress.round_not_begun);
    write_doubts(json.key("doubts"), tournament.doubts(), view.game);
    json.end_object();
    out += '\n';
  }
  if (const std::vector<Team> overall = overall_teams(views); !overall.empty())
    out += overall_json(tournament, overall);
  return out;
}

Table standings_sheet(const Tournament& tournament, const StandingsViews& views) {
  const TournamentSettings& settings = tournament.settings();
  const bool has_cut =
      settings.tie_breaks && std::ranges::count(*settings.tie_breaks, TieBreak::buchholz_cut1) > 0;
  Table table{{{"game", "rank", "name", "points", "games", "won", "drawn", "lost",
                "direct_encounter", "buchholz", "sonneborn_berger", "rating", "rating_margin"}},
              2};
  if (has_cut) table.rows[0].emplace_back("buchholz_cut1");
  const std::vector<size_t> columns =
      views.empty() ? std::vector<size_t>() : views.front().layout->published_columns;
  for (const size_t column : columns) {
    table.word_columns.push_back(table.rows[0].size());
    table.rows[0].push_back(views.front().detail_columns()[column]);
  }
  const bool has_teams = !views.empty() && views.front().layout->teams;
  if (has_teams) table.rows[0].insert(table.rows[0].end(), {"team_rank", "team_points"});
  for (const StandingsView& view : views) {
    for (const Crosstable::Row& row : view.rows) {
      const auto whole = [&](double Rating::*figure) {
        return row.rating ? std::to_string(std::lround((*row.rating).*figure)) : "";
      };
      table.rows.push_back({std::string(view.game->id), std::to_string(row.rank), view.name(row),
                            points_text(row.points), std::to_string(row.games),
                            std::to_string(row.wins), std::to_string(row.draws),
                            std::to_string(row.losses), points_text(row.direct_encounter),
                            points_text(row.buchholz), points_text(row.sonneborn_berger),
                            whole(&Rating::elo), whole(&Rating::margin)});
      if (has_cut) table.rows.back().push_back(points_text(row.buchholz_cut1));
      for (const size_t column : columns) table.rows.back().push_back(view.details(row)[column]);
      if (!has_teams) continue;
      const std::string own = name_key(view.details(row)[view.layout->teams->column]);
      const auto team =
          std::ranges::find(view.teams, own, [](const Team& each) { return name_key(each.name); });
      if (team != view.teams.end())
        table.rows.back().insert(table.rows.back().end(),
                                 {std::to_string(team->rank), points_text(team->points)});
      table.rows.back().resize(table.rows[0].size());
    }
  }
  return table;
}

}  // namespace kavade
