#include "tournament/standings_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "text/json_writer.hpp"
#include "text/markup.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"
#include "tournament/standings_html.hpp"

namespace kavade {
namespace {

using Rows = std::vector<League::Row>;

constexpr size_t largest_crosstable = 30;
constexpr std::string_view standings_key =
    "DE is direct encounter and SB Sonneborn-Berger. Ratings are Elo from the table's mean.";

std::string points_text(std::optional<double> points) {
  return points ? fmt::format("{}", *points) : "";
}

Table table_of(const Rows& rows, const Roster& roster) {
  Table table{{{"#", "Player", "Points", "Games", "Won", "Drawn", "Lost", "DE", "Buchholz", "SB",
                "Rating (95%)"}},
              1};
  for (const League::Row& row : rows) {
    table.rows.push_back(
        {std::to_string(row.rank), roster.name(row.player), points_text(row.points),
         std::to_string(row.games), std::to_string(row.wins), std::to_string(row.draws),
         std::to_string(row.losses), points_text(row.direct_encounter), points_text(row.buchholz),
         points_text(row.sonneborn_berger),
         row.rating ? fmt::format("{:+} ± {:.0f}", std::lround(row.rating->elo), row.rating->margin)
                    : ""});
  }
  return table;
}

/// Points out of games, for the row's player against the column's.
Table crosstable_of(const Rows& rows, const Roster& roster) {
  Table table{{{"", "Crosstable"}}, 1};
  for (const League::Row& row : rows) {
    const std::string number = std::to_string(table.rows.size());
    table.rows[0].push_back(number);
    std::vector<std::string> cells{number, roster.name(row.player)};
    for (const League::Row& column : rows) {
      const auto met = row.meetings.find(column.player);
      const std::string blank = &row == &column ? "x" : ".";
      cells.push_back(met == row.meetings.end()
                          ? blank
                          : fmt::format("{}/{}", met->second.points, met->second.games));
    }
    table.rows.push_back(std::move(cells));
  }
  return table;
}

std::vector<Table> tables_of(const League& league, const Roster& roster) {
  const Rows rows = league.ranked();
  if (rows.empty()) return {};
  if (rows.size() > largest_crosstable) return {table_of(rows, roster)};
  return {table_of(rows, roster), crosstable_of(rows, roster)};
}

std::string heading_of(const GameInfo& game, const League& league) {
  return fmt::format("{}: {}", game.name, counted(league.games(), "game"));
}

void write_player(JsonWriter& json, const League::Row& row, const Roster& roster) {
  json.begin_object()
      .field("name", roster.name(row.player))
      .field("points", row.points)
      .field("rank", row.rank)
      .field("games", row.games)
      .field("won", row.wins)
      .field("drawn", row.draws)
      .field("lost", row.losses)
      .field("direct_encounter", row.direct_encounter)
      .field("buchholz", row.buchholz)
      .field("sonneborn_berger", row.sonneborn_berger)
      .field("rating",
             row.rating ? std::optional(std::round(10 * row.rating->elo) / 10) : std::nullopt)
      .field("rating_margin",
             row.rating ? std::optional(std::round(10 * row.rating->margin) / 10) : std::nullopt);
  json.key("opponents").begin_array();
  for (const auto& [opponent, meeting] : row.meetings) {
    json.begin_object().field("name", roster.name(opponent));
    json.field("points", meeting.points).field("games", meeting.games).end_object();
  }
  json.end_array().end_object();
}

}  // namespace

std::vector<std::string> left_out_lines(const Tournament& tournament) {
  std::vector<std::string> lines;
  for (const Tournament::Remark& game : tournament.left_out()) {
    lines.push_back(printable(fmt::format("{}, game {}: {}", game.file, game.number, game.reason)));
  }
  return lines;
}

std::string standings_text(const Tournament& tournament) {
  std::string out;
  for (const auto& [game, league] : tournament.leagues()) {
    out += heading_of(*game, *league) + "\n\n";
    for (const Table& table : tables_of(*league, tournament.roster())) out += table.text() + "\n";
  }
  if (!out.empty()) out.append(standings_key).append("\n");
  if (!tournament.left_out().empty())
    out += "\nLeft out:\n  " + join(left_out_lines(tournament), "\n  ") + "\n";
  return out;
}

std::string standings_page(const Tournament& tournament) {
  std::string out(standings_html_head);
  for (const auto& [game, league] : tournament.leagues()) {
    out += "<h2>" + heading_of(*game, *league) + "</h2>\n";
    for (const Table& table : tables_of(*league, tournament.roster())) {
      out += "<div class=\"scroller\">" + table.html() + "</div>\n";
    }
  }
  out += "<p>" + markup_text(standings_key) + "</p>\n";
  if (!tournament.left_out().empty()) out += "<h2>Left out</h2>\n";
  for (const std::string& line : left_out_lines(tournament))
    out += "<p>" + markup_text(line) + "</p>\n";
  return out.append(standings_html_tail);
}

std::string standings_json(const Tournament& tournament) {
  std::string out;
  for (const auto& [game, league] : tournament.leagues()) {
    JsonWriter json(out);
    json.begin_object()
        .field("game", game->id)
        .field("games", league->games())
        .key("players")
        .begin_array();
    for (const League::Row& row : league->ranked()) write_player(json, row, tournament.roster());
    json.end_array().key("left_out").begin_array();
    for (const Tournament::Remark& left : tournament.left_out()) {
      if (left.game != game) continue;
      json.begin_object()
          .field("file", left.file)
          .field("number", left.number)
          .field("reason", left.reason)
          .end_object();
    }
    json.end_array().end_object();
    out += '\n';
  }
  return out;
}

std::string standings_csv(const Tournament& tournament) {
  Table table{{{"game", "rank", "name", "points", "games", "won", "drawn", "lost",
                "direct_encounter", "buchholz", "sonneborn_berger", "rating", "rating_margin"}},
              2};
  for (const auto& [game, league] : tournament.leagues()) {
    const Rows rows = league->ranked();
    Table shown = table_of(rows, tournament.roster());
    for (size_t index = 0; index < rows.size(); ++index) {
      std::vector<std::string>& cells = table.rows.emplace_back(std::move(shown.rows[index + 1]));
      const std::optional<Rating>& rating = rows[index].rating;
      cells.insert(cells.begin(), std::string(game->id));
      cells.back() = rating ? std::to_string(std::lround(rating->elo)) : "";
      cells.push_back(rating ? std::to_string(std::lround(rating->margin)) : "");
    }
  }
  return table.csv();
}

}  // namespace kavade
