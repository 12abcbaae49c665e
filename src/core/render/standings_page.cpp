#include <fmt/format.h>

#include <utility>

#include "render/event_notes.hpp"
#include "render/notice.hpp"
#include "render/standings_report.hpp"

namespace kavade {
namespace {

// Translators: keep (n) and (r) as they are, and write "v" and "No." as in their own messages.
constexpr std::string_view rounds_key = translatable(
    "Round by round, 1 v 7 is one point against player No. 7, and 0.5 is half a point. A game "
    "marked (n) was a no-show, and one marked (r) counts by the director's ruling.");

/// Numbers the players of one game, in the order in which the views show them.
std::map<size_t, size_t> numbers_in(const StandingsViews& views, const GameInfo* game) {
  std::map<size_t, size_t> numbers;
  for (const StandingsView& view : views) {
    if (view.game != game) continue;
    for (const Crosstable::Row& row : view.rows) numbers.emplace(row.player, numbers.size() + 1);
  }
  return numbers;
}

/// Gives one seat's points and opponents, as in "1 v 7", "2 v 3, 9 (r)" or "1 bye".
std::string outing_text(const PlayedGame& played, int seat, bool shares_points,
                        const std::map<size_t, size_t>& numbers) {
  if (played.kind == PlayedGame::Kind::sat_out) return tr("sits out");
  std::vector<std::string> rivals;
  played.for_each_rival(seat, [&](int /*seat*/, size_t rival) {
    rivals.push_back(std::to_string(numbers.at(rival)));
  });
  std::string text = points_text(shares_points ? played.share(seat) : played.result.points(seat));
  if (!rivals.empty()) text = versus_text({text, join(rivals, ", ")});
  if (played.kind == PlayedGame::Kind::bye) text += " " + tr("bye");
  return fmt::format("{}{}{}", text,
                     played.kind == PlayedGame::Kind::no_show || played.absent[seat] ? " (n)" : "",
                     played.is_ruled ? " (r)" : "");
}

/// Writes the results round by round. Each table holds as many rounds as fit across a sheet of
/// paper, and lists only those who played in them.
std::string rounds_markup(const StandingsView& view, const std::map<size_t, size_t>& numbers) {
  const Crosstable& crosstable = view.results->crosstable;
  std::map<size_t, const Crosstable::Row*> shown;
  for (const Crosstable::Row& row : view.rows) shown.emplace(numbers.at(row.player), &row);
  std::map<uint64_t, std::map<size_t, std::string>> rounds;
  for (const PlayedGame& played : crosstable.played_games()) {
    played.for_each_player([&](int seat, size_t player) {
      if (!shown.contains(numbers.at(player))) return;
      std::string& cell = rounds[played.round][numbers.at(player)];
      cell += (cell.empty() ? "" : "; ") +
              outing_text(played, seat, view.results->scoring.shares_points, numbers);
    });
  }
  const size_t across = crosstable.largest_table() > 2 ? 6 : 9;
  std::string out;
  for (auto round = rounds.begin(); round != rounds.end();) {
    Table table{{{trc("a player's number", "No."), tr("Player")}}, 1};
    std::map<size_t, std::vector<std::string>> cells;
    size_t columns = 0;
    for (; columns < across && round != rounds.end(); ++columns, ++round) {
      table.rows[0].push_back(tr("Round {round}", {{"round", round->first}}));
      for (const auto& [number, text] : round->second)
        cells.try_emplace(number, across, "–").first->second[columns] = text;
    }
    for (auto& [number, row] : cells) {
      row.resize(columns);
      row.insert(row.begin(), {std::to_string(number), view.name(*shown.at(number))});
      table.rows.push_back(std::move(row));
    }
    out += scrolling(table, "rounds");
  }
  return out;
}

/// The subtitle, such as "Standings after round 3, 2026-12-25".
std::string occasion_text(const DivisionResults& results, const std::string& today) {
  const bool is_under_way = results.is_partly_played || !results.awaiting_replay.empty();
  const std::string occasion =
      !results.has_rounds ? tr("Standings")
                          : tr(is_under_way ? translatable("Standings during round {round}")
                                            : translatable("Standings after round {round}"),
                               {{"round", results.crosstable.last_round()}});
  return occasion + ", " +
         (results.dates.empty() ? tr("as of {date}", {{"date", today}}) : results.dates);
}

std::string listed_markup(const std::string& heading, const std::vector<std::string>& lines) {
  std::string out = lines.empty() ? "" : element("h2", heading);
  for (const std::string& line : lines) out += element("p", line, "class=\"note\"");
  return out;
}

/// An event's part of the page. It says the occasion of each table, unless `today` is empty.
std::string event_markup(const EventStandings& standings, const std::string& today) {
  const StandingsViews& views = standings.views;
  std::string body = standings.event.doubts.empty()
                         ? ""
                         : element("p", standings.doubts_sentence(), "class=\"doubts\"");
  if (const std::vector<Team> overall = overall_teams(views); !overall.empty())
    body +=
        element("h2", tr(overall_heading)) + scrolling(team_table(views.front(), overall), "teams");
  std::set<std::string_view> keys;
  std::map<size_t, size_t> numbers;
  const GameInfo* numbered = nullptr;
  for (const StandingsView& view : views) {
    body += element("h2", view.heading());
    if (!today.empty()) body += element("p", occasion_text(*view.results, today));
    for (const std::string& note : view.progress_notes())
      body += element("p", note, "class=\"doubts\"");
    if (view.rows.empty()) continue;
    if (!view.teams.empty())
      body += element("h3", tr("Teams")) + scrolling(team_table(view, view.teams), "teams") +
              element("h3", tr("Players"));
    body += scrolling(view.table(Audience::everyone), "players");
    if (view.results->crosstable.knows_rounds()) {
      if (std::exchange(numbered, view.game) != view.game) numbers = numbers_in(views, view.game);
      body += element("h3", tr("Round by round")) + rounds_markup(view, numbers);
      keys.insert(rounds_key);
    } else if (const auto crosstable = view.crosstable()) {
      body += scrolling(*crosstable, "rounds");
      keys.insert(crosstable_key);
    }
  }
  std::vector<std::string> key = key_of(views, Audience::everyone);
  for (auto each = keys.rbegin(); each != keys.rend(); ++each) key.insert(key.begin(), tr(*each));
  body += listed_markup(tr("Rulings"), public_rulings(standings)) +
          listed_markup(tr("Not counted yet"), public_open_tables(standings));
  return key.empty() ? body
                     : body + element("h2", trc("explains the tables", "Key")) +
                           element("p", join(key, " "), "class=\"key\"");
}

}  // namespace

std::string standings_page(const AllStandings& all, const std::string& today) {
  std::set<std::string> occasions;
  for (const EventStandings& standings : all) {
    for (const DivisionResults& results : standings.divisions)
      occasions.insert(occasion_text(results, today));
  }
  const bool share_occasion = occasions.size() == 1;
  std::string body;
  for (const EventStandings& standings : all) {
    if (all.size() > 1) body += element("h1", heading_of(standings.event));
    body += event_markup(standings, share_occasion ? "" : today);
  }
  const bool has_name = all.size() == 1 && !all.front().event.name.empty();
  return notice_page(has_name         ? all.front().event.name
                     : all.size() > 1 ? tr("Events")
                                      : tr("Tournament"),
                     share_occasion ? *occasions.begin() : tr("Standings"), body);
}

}  // namespace kavade
