#include "render/season_report.hpp"

#include <fmt/format.h>

#include "event/files.hpp"
#include "event/season/lists.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::vector<std::optional<double>> points_by_event(const SeasonTable& table,
                                                   const SeasonPlayer& player) {
  std::vector<std::optional<double>> points(table.events.size());
  for (const Appearance& each : player.appearances) points[each.event] = each.points;
  return points;
}

void write_history(JsonWriter& json, const SeasonView& view, const SeasonTable& table,
                   const SeasonPlayer& player) {
  json.key("history").begin_array();
  for (const Appearance& each : player.appearances) {
    json.begin_object().field_or_null("event", table.events[each.event].event->name);
    json.field("rank", each.rank).field("points", each.points).field("counts", each.counts);
    if (each.before && each.after)
      json.field("rating", each.after->rating)
          .field("change", each.after->rating - each.before->rating);
    json.end_object();
  }
  json.end_array().key("opponents").begin_array();
  for (const auto& [opponent, tally] : player.opponents) {
    json.begin_object().field("name", view.name(opponent)).field("points", tally.points);
    json.field("games", std::llround(tally.games)).end_object();
  }
  json.end_array();
}

void write_season_player(JsonWriter& json, const SeasonView& view, const SeasonTable& table,
                         const SeasonPart::Row& row) {
  const SeasonPlayer& player = *row.player;
  json.begin_object().field("name", view.name(player.player)).field("rank", row.rank);
  json.field("points", player.points).field("by_event", points_by_event(table, player));
  json.field("rating", player.rating.rating).field("deviation", player.rating.deviation);
  json.field("volatility", player.rating.volatility);
  if (const std::vector<std::string>& columns = view.season.entrants->columns; !columns.empty()) {
    json.key("details").begin_object();
    for (size_t column = 0; column < columns.size(); ++column)
      json.user_key(columns[column]).value(view.detail(player.player, column));
    json.end_object();
  }
  if (view.player) write_history(json, view, table, player);
  json.end_object();
}

}  // namespace

std::string season_text(const SeasonView& view) {
  const std::vector<SeasonPart> parts = view.parts();
  if (parts.empty()) return "";
  std::string out = view.season.doubts() > 0 ? view.doubts_sentence() + "\n\n" : "";
  for (const SeasonPart& part : parts) {
    if (view.player) {
      const SeasonPlayer& player = *part.rows.front().player;
      out +=
          fmt::format("{}\n{}\n\n{}\n{}\n{}\n",
                      tr("{name} at {game}", {{"name", printable(view.name(player.player))},
                                              {"game", part.table->game->shown_name()}}),
                      summary_of(part.rows.front()), appearances_table(*part.table, player).text(),
                      view.games(player).text(), view.opponents(player).text());
      continue;
    }
    out += printable(view.heading(part)) + "\n\n";
    if (!part.teams.empty()) out += view.teams(part).text() + "\n";
    out += view.table(part).text() + "\n";
    if (&part != &parts.back() && (&part)[1].table == part.table) continue;
    for (const std::string& line : event_lines(*part.table)) out += printable(line) + "\n";
    out += "\n";
  }
  return out + join(view.key(), "\n") + "\n";
}

std::string season_json(const SeasonView& view) {
  std::string out;
  for (const SeasonPart& part : view.parts()) {
    JsonWriter json(out);
    json.begin_object().field("game", part.table->game->id).key("events").begin_array();
    for (const SeasonEvent& each : part.table->events) json.value(each.event->name);
    json.end_array();
    if (const std::optional<size_t> column = view.layout.by_column)
      json.field("by", view.season.entrants->columns[*column]).field("group", part.value);
    json.key("players").begin_array();
    for (const SeasonPart::Row& row : part.rows) write_season_player(json, view, *part.table, row);
    json.end_array();
    if (view.layout.teams) write_teams(json, view.season.players, part.teams);
    if (view.season.is_provisional()) json.field("provisional", true);
    json.key("doubts").begin_array();
    for (const Event* event : view.season.events) write_each_doubt(json, *event, part.table->game);
    json.end_array().end_object();
    out += '\n';
  }
  return out;
}

Table season_sheet(const SeasonView& view) {
  const Season& season = view.season;
  const std::vector<SeasonPart> parts = view.parts();
  EntryList sheet;
  for (const SeasonTable& table : season.tables) {
    const size_t first = sheet.entrants.size();
    std::map<size_t, size_t> rows;
    for (const auto* players : {&table.players, &table.absentees}) {
      for (const SeasonPlayer& each : *players) rows.emplace(each.player, first + rows.size());
    }
    for (Entrant& entrant : next_entry_list(season, table).entrants) {
      const std::vector<std::string> details = std::exchange(entrant.details, {});
      sheet.entrants.push_back(std::move(entrant));
      const size_t row = sheet.entrants.size() - 1;
      if (season.tables.size() > 1) sheet.set_detail(row, "Game", table.game->id);
      for (const size_t column : view.layout.published_columns)
        sheet.set_detail(row, season.entrants->columns[column], details[column]);
    }
    for (const SeasonPart& part : parts) {
      for (const auto& [each, rank] :
           part.table == &table ? std::span(part.rows) : std::span<const SeasonPart::Row>()) {
        sheet.set_detail(rows[each->player], "Rank", std::to_string(rank));
        sheet.set_detail(rows[each->player], "Points", points_text(each->points));
        if (season.is_provisional()) sheet.set_detail(rows[each->player], "Status", "provisional");
      }
    }
  }
  return list_table(sheet);
}

}  // namespace kavade
