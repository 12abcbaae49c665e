#include "render/season_view.hpp"

#include <fmt/format.h>

#include "render/standings_report.hpp"
#include "text/names.hpp"

namespace kavade {
namespace {

/// A season's points are seldom whole, and a column of them should line up.
std::string season_points(double points) { return fmt::format("{:.1f}", points); }

std::string rating_text(const Glicko& rating) {
  return fmt::format("{:.0f}{}", rating.rating, rating.is_provisional() ? "?" : "");
}

std::string counted_points(const Appearance& appearance) {
  const std::string points = season_points(appearance.points);
  return appearance.counts ? points : "(" + points + ")";
}

std::string remark_on(const PlayedGame& game, int seat) {
  if (game.kind == PlayedGame::Kind::bye) return tr("bye");
  if (game.kind == PlayedGame::Kind::sat_out) return tr("sat out");
  if (game.kind == PlayedGame::Kind::no_show || game.absent[seat]) return tr("no-show");
  return game.is_ruled ? tr("by a ruling") : "";
}

}  // namespace

std::string event_code(size_t event) {
  // Translators: a very short label for the first event, the second, and so on.
  return tr("E{number}", {{"number", event + 1}});
}

std::vector<SeasonPart> SeasonView::parts() const {
  std::vector<SeasonPart> parts;
  for (const SeasonTable& table : season.tables) {
    Standings all;
    std::map<size_t, const SeasonPlayer*> players;
    for (const SeasonPlayer& each : table.players) {
      all.push_back({.player = each.player, .rank = each.rank, .points = each.points});
      players[each.player] = &each;
    }
    for (const auto& [value, rows] : layout.by_column
                                         ? split_by_column(all, *season.entrants, *layout.by_column)
                                         : std::vector{std::pair(std::string(), all)}) {
      SeasonPart part{&table, value};
      for (const Crosstable::Row& row : rows) {
        if (player.value_or(row.player) == row.player)
          part.rows.push_back({players[row.player], row.rank});
      }
      if (layout.teams && !player)
        part.teams =
            rank_teams({&rows, 1}, TeamIndex(*season.entrants, *layout.teams), *layout.teams);
      if (!part.rows.empty()) parts.push_back(std::move(part));
    }
  }
  return parts;
}

std::string SeasonView::detail(size_t number, size_t column) const {
  return season.is_listed(number) ? season.entrants->entrants[number].details[column] : "";
}

std::string SeasonView::heading(const SeasonPart& part) const {
  if (!layout.by_column)
    return trn("{game}: {count} event", "{game}: {count} events", part.table->events.size(),
               {{"game", part.table->game->shown_name()}});
  return part_heading(*part.table->game, season.entrants->columns[*layout.by_column], part.value);
}

Table SeasonView::table(const SeasonPart& part, size_t first, size_t most) const {
  const size_t events = std::min(most, part.table->events.size() - first);
  const std::vector<size_t>& columns = layout.published_columns;
  Table table{{{"#", tr("Player"), tr("Points"), tr("Rating")}}, 1};
  const size_t leading = table.rows[0].size();
  for (size_t event = first; event < first + events; ++event)
    table.rows[0].push_back(event_code(event));
  for (const size_t column : columns) {
    table.word_columns.push_back(table.rows[0].size());
    table.rows[0].push_back(season.entrants->columns[column]);
  }
  for (const auto& [each, rank] : part.rows) {
    std::vector<std::string> cells{std::to_string(rank), name(each->player),
                                   season_points(each->points), rating_text(each->rating)};
    cells.resize(leading + events, "–");
    for (const Appearance& appearance : each->appearances) {
      if (appearance.event >= first && appearance.event < first + events)
        cells[leading + appearance.event - first] = counted_points(appearance);
    }
    for (const size_t column : columns) cells.push_back(detail(each->player, column));
    table.rows.push_back(std::move(cells));
  }
  return table;
}

Table SeasonView::teams(const SeasonPart& part) const {
  return team_table(season.entrants->columns[layout.teams.value().column], part.teams,
                    season.players);
}

Table SeasonView::games(const SeasonPlayer& each) const {
  Table table{{{tr("Event"), tr("Round"), tr("Score"), tr("Against")}}, 0, {3}};
  for (const Appearance& appearance : each.appearances) {
    for (const PlayedGame& game : appearance.games) {
      const auto seat =
          static_cast<int>(std::ranges::find(game.players, each.player) - game.players.begin());
      std::vector<std::string> rivals;
      game.for_each_rival(seat, [&](int /*seat*/, size_t rival) { rivals.push_back(name(rival)); });
      std::string against = join(rivals, ", ");
      if (const std::string remark = remark_on(game, seat); !remark.empty())
        against += rivals.empty() ? remark : " (" + remark + ")";
      table.rows.push_back({event_code(appearance.event), std::to_string(game.round),
                            points_text(game.result.points(seat)), against});
    }
  }
  return table;
}

Table SeasonView::opponents(const SeasonPlayer& each) const {
  Table table{{{tr("Opponent"), tr("Score"), tr("Games")}}};
  for (const auto& [opponent, tally] : each.opponents)
    table.rows.push_back({name(opponent), points_text(tally.points), points_text(tally.games)});
  std::sort(table.rows.begin() + 1, table.rows.end());
  return table;
}

std::string SeasonView::doubts_sentence() const {
  return kavade::doubts_sentence(season.doubts(), season.is_provisional());
}

std::vector<std::string> SeasonView::key() const {
  std::vector<std::string> awards;
  awards.reserve(season.rules.awards.size());
  for (const double points : season.rules.awards) awards.push_back(points_text(points));
  std::vector<std::string> key{
      awards.empty()
          ? tr("An event gives up to 100 points: the percentage of its other players who "
               "finished below.")
          : tr("The first places of an event get {points} points.",
               {{"points", list_with_and(awards)}})};
  if (season.rules.best)
    key.push_back(trn("Each player counts their best {count} event; the others are in brackets.",
                      "Each player counts their best {count} events; the others are in brackets.",
                      *season.rules.best));
  key.push_back(tr("Ratings are Glicko-2 estimates. One with a ? rests on few games."));
  return key;
}

std::vector<std::string> event_lines(const SeasonTable& table) {
  std::vector<std::string> lines;
  for (const auto& [event, date, players, is_finished] : table.events) {
    lines.push_back(fmt::format("{}: {}, {}, {}{}", event_code(lines.size()), heading_of(*event),
                                date.empty() ? tr("no date") : date,
                                trn("{count} player", "{count} players", players),
                                is_finished ? "" : ", " + trc("an event", "not finished")));
  }
  return lines;
}

Table appearances_table(const SeasonTable& table, const SeasonPlayer& player) {
  Table rows{{{tr("Event"), tr("Rank"), tr("Points"), tr("Rating"), trc("of a rating", "Change")}}};
  for (const Appearance& each : player.appearances) {
    const SeasonEvent& event = table.events[each.event];
    rows.rows.push_back(
        {fmt::format("{} {}", event_code(each.event), heading_of(*event.event)),
         tr("{rank} of {players}", {{"rank", each.rank}, {"players", event.players}}),
         counted_points(each), each.after ? rating_text(*each.after) : "",
         each.before && each.after ? fmt::format("{:+}", std::lround(each.after->rating) -
                                                             std::lround(each.before->rating))
                                   : ""});
  }
  return rows;
}

std::string summary_of(const SeasonPart::Row& row) {
  return tr("Rank {rank}, with {points} points. Rating {rating}, with a deviation of {deviation}.",
            {{"rank", row.rank},
             {"points", season_points(row.player->points)},
             {"rating", rating_text(row.player->rating)},
             {"deviation", fmt::format("{:.0f}", row.player->rating.deviation)}});
}

}  // namespace kavade
