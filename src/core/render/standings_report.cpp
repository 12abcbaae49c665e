#include "render/standings_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "render/event_notes.hpp"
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
  if (view.results->scoring.uses(TieBreak::buchholz_cut1))
    json.field("buchholz_cut1", row.buchholz_cut1);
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
    json.begin_object().field("name", view.event->players.name(opponent));
    json.field("points", meeting.all.points).field("games", std::llround(meeting.all.games));
    json.end_object();
  }
  json.end_array().end_object();
}

JsonWriter& begin_report(JsonWriter& json, const Report& report) {
  return json.begin_object().field("file", report.heading->file).field("number", report.number);
}

void write_doubts(JsonWriter& json, const EventStandings& standings, const GameInfo* game) {
  if (standings.is_provisional()) json.field("provisional", true);
  write_each_doubt(json.key("doubts").begin_array(), standings.event, game);
  json.end_array();
}

/// The keys that all the views of one kind of game have in common.
std::string division_fields(const EventStandings& standings, const DivisionResults& results) {
  const Event& event = standings.event;
  std::string out;
  JsonWriter json(out);
  json.key("left_out").begin_array();
  for (const LeftOutReport& each : reports_left_out(standings)) {
    if (each.report->heading->game == results.division->game)
      begin_report(json, *each.report).field("reason", each.reason).end_object();
  }
  json.end_array();
  if (!std::ranges::all_of(standings.divisions,
                           [](const auto& each) { return each.ruled_tables.empty(); })) {
    json.key("rulings").begin_array();
    for (const size_t table : results.ruled_tables) {
      const Report& report = event.kept(event.tables[table]);
      begin_report(json, report)
          .field_or_null("ruling", report.details().ruling)
          .field_if_any("appeal", report.details().appeal)
          .end_object();
    }
    json.end_array();
  }
  if (results.is_partly_played) json.field("partly_played", results.crosstable.last_round());
  if (results.round_not_begun > 0) json.field("not_counted", results.round_not_begun);
  if (results.champion) json.field("champion", event.players.name(*results.champion));
  std::vector<std::vector<std::string>> ties(results.awaiting_replay.size());
  std::ranges::transform(results.awaiting_replay, ties.begin(), [&](size_t table) {
    return event.names_in(event.pairing(event.tables[table]));
  });
  write_doubts(json.field_if_any("awaiting_replay", ties), standings, results.division->game);
  return out;
}

std::string event_json(const EventStandings& standings) {
  const Event& event = standings.event;
  std::string out;
  std::string common;
  const DivisionResults* last = nullptr;
  uint64_t games = 0;
  for (const StandingsView& view : standings.views) {
    if (std::exchange(last, view.results) != view.results) {
      common = division_fields(standings, *view.results);
      games += view.results->crosstable.games();
    }
    JsonWriter json(out);
    json.begin_object()
        .field("game", view.game->id)
        .field_or_null("event", event.name)
        .field("games", view.results->crosstable.games());
    if (view.results->scoring.system) json.field("system", name_of(*view.results->scoring.system));
    if (!view.column.empty()) json.field("by", view.column).field("group", view.value);
    json.key("players").begin_array();
    for (const Crosstable::Row& row : view.rows) write_player(json, view, row);
    json.end_array();
    if (view.layout->teams) write_teams(json, event.players, view.teams);
    json.raw(common).end_object();
    out += '\n';
  }
  const std::vector<Team> overall = overall_teams(standings.views);
  if (overall.empty()) return out;
  // It has the keys of the other tables, so that a program can read them all alike.
  JsonWriter json(out);
  json.begin_object()
      .field("game", "overall")
      .field_or_null("event", event.name)
      .field("games", games);
  json.key("players").begin_array().end_array().key("left_out").begin_array().end_array();
  write_teams(json, event.players, overall);
  write_doubts(json, standings, nullptr);
  json.end_object();
  return out + "\n";
}

std::string listed_under(const std::string& heading, const std::vector<std::string>& lines) {
  return lines.empty() ? "" : "\n" + heading + ":\n  " + join(lines, "\n  ") + "\n";
}

std::string event_text(const EventStandings& standings) {
  const StandingsViews& views = standings.views;
  std::string out = standings.event.doubts.empty() ? "" : standings.doubts_sentence() + "\n\n";
  if (const std::vector<Team> overall = overall_teams(views); !overall.empty())
    out +=
        fmt::format("{}\n\n{}\n", tr(overall_heading), team_table(views.front(), overall).text());
  bool needs_crosstable_key = false;
  for (const StandingsView& view : views) {
    out += printable(view.heading()) + "\n";
    for (const std::string& note : view.progress_notes()) out += printable(note) + "\n";
    out += "\n";
    if (!view.teams.empty()) out += team_table(view, view.teams).text() + "\n";
    if (!view.rows.empty()) out += view.table(Audience::director).text() + "\n";
    // In a Swiss or a knockout, nearly all of a crosstable would be empty.
    const auto crosstable =
        view.results->scoring.system.value_or(System::round_robin) == System::round_robin
            ? view.crosstable()
            : std::nullopt;
    if (crosstable) out += crosstable->text() + "\n";
    needs_crosstable_key |= crosstable.has_value();
  }
  for (const std::string& sentence : key_of(views, Audience::director)) out += sentence + "\n";
  if (needs_crosstable_key) out.append(tr(crosstable_key)).append("\n");
  return out + listed_under(tr("Rulings"), ruling_lines(standings)) +
         listed_under(tr("Left out"), left_out_lines(standings));
}

/// The cells that every row of the CSV has.
std::vector<std::string> sheet_cells(const StandingsView& view, const Crosstable::Row& row) {
  const auto whole = [&](double Rating::*figure) {
    return row.rating ? std::to_string(std::lround((*row.rating).*figure)) : "";
  };
  return {std::string(view.game->id),
          std::to_string(row.rank),
          view.name(row),
          points_text(row.points),
          std::to_string(row.games),
          std::to_string(row.wins),
          std::to_string(row.draws),
          std::to_string(row.losses),
          points_text(row.direct_encounter),
          points_text(row.buchholz),
          points_text(row.sonneborn_berger),
          whole(&Rating::elo),
          whole(&Rating::margin)};
}

}  // namespace

void write_each_doubt(JsonWriter& json, const Event& event, const GameInfo* game) {
  for (const Doubt& doubt : event.doubts) {
    const Report::Heading& heading = *event.reports[doubt.report].heading;
    if (doubt.table && game != nullptr &&
        event.pairing(event.tables[*doubt.table]).heading->game != game)
      continue;
    json.begin_object().field("file", heading.file).field("line", doubt.location.line);
    if (!heading.tab.empty())
      json.field("tab", heading.tab).field("cell", cell_name(doubt.location));
    json.field("code", name_of(doubt.code)).field("message", doubt_text(event, doubt)).end_object();
  }
}

void write_teams(JsonWriter& json, const PlayerIndex& players, const std::vector<Team>& teams) {
  json.key("teams").begin_array();
  for (const Team& team : teams) {
    json.begin_object()
        .field("name", team.name)
        .field("points", team.points)
        .field("rank", team.rank);
    json.key("members").begin_array();
    for (const Team::Member& member : team.members) json.value(players.name(member.player));
    json.end_array().end_object();
  }
  json.end_array();
}

std::vector<std::string> key_of(const StandingsViews& views, Audience audience) {
  std::vector<std::string> key;
  for (const StandingsView& view : views) {
    for (const std::string& sentence : view.key(audience)) {
      if (std::ranges::count(key, sentence) == 0) key.push_back(sentence);
    }
  }
  return key;
}

std::string standings_text(const AllStandings& all) {
  std::string out;
  for (const EventStandings& standings : all) {
    const std::string heading = printable(heading_of(standings.event));
    if (all.size() > 1)
      out += fmt::format("{}{}\n{}\n\n", out.empty() ? "" : "\n", heading,
                         std::string(display_width(heading), '='));
    out += event_text(standings);
  }
  return out;
}

std::string standings_json(const AllStandings& all) {
  std::string out;
  for (const EventStandings& standings : all) out += event_json(standings);
  return out;
}

Table standings_sheet(const AllStandings& all) {
  Table table{{{"game", "rank", "name", "points", "games", "won", "drawn", "lost",
                "direct_encounter", "buchholz", "sonneborn_berger", "rating", "rating_margin"}},
              2};
  // The other columns are added as they are met, since each event may publish its own.
  std::map<std::string, size_t> columns;
  const auto set = [&](const std::string& key, const std::string& heading, std::string value) {
    const auto [column, is_new] = columns.try_emplace(key, table.rows[0].size());
    if (is_new) table.word_columns.push_back(column->second);
    if (is_new) table.rows[0].push_back(heading);
    table.rows.back().resize(table.rows[0].size());
    table.rows.back()[column->second] = std::move(value);
  };
  for (const EventStandings& standings : all) {
    for (const StandingsView& view : standings.views) {
      std::map<std::string, const Team*> teams;
      for (const Team& team : view.teams) teams[name_key(team.name)] = &team;
      for (const Crosstable::Row& row : view.rows) {
        table.rows.push_back(sheet_cells(view, row));
        if (view.results->scoring.uses(TieBreak::buchholz_cut1))
          set("cut", "buchholz_cut1", points_text(row.buchholz_cut1));
        const std::vector<std::string> details = view.details(row);
        for (const size_t column : view.layout->published_columns)
          set(std::to_string(column), standings.event.entrants->columns[column], details[column]);
        if (const auto& rule = view.layout->teams) {
          const Team* team = teams[name_key(details[rule->column])];
          set("rank", "team_rank", team != nullptr ? std::to_string(team->rank) : "");
          set("points", "team_points", team != nullptr ? points_text(team->points) : "");
        }
        if (all.size() > 1) set("event", "event", standings.event.name);
        if (standings.is_provisional()) set("status", "status", "provisional");
      }
    }
  }
  for (std::vector<std::string>& row : table.rows) row.resize(table.rows[0].size());
  return table;
}

}  // namespace kavade
