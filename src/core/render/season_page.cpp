#include <fmt/format.h>

#include "render/notice.hpp"
#include "render/season_report.hpp"
#include "text/display.hpp"

namespace kavade {
namespace {

/// A line through the rating before the first event and after each, in a band of one deviation.
std::string rating_chart(const SeasonTable& table, const SeasonPlayer& player) {
  std::vector<std::pair<size_t, Glicko>> points;
  for (const Appearance& each : player.appearances) {
    if (!each.before || !each.after) continue;
    if (points.empty()) points.emplace_back(each.event, *each.before);
    points.emplace_back(each.event + 1, *each.after);
  }
  if (points.empty()) return "";
  double low = points[0].second.rating;
  double high = low;
  for (const auto& [after, glicko] : points) {
    low = std::min(low, 100 * std::floor((glicko.rating - glicko.deviation) / 100));
    high = std::max(high, 100 * std::ceil((glicko.rating + glicko.deviation) / 100));
  }
  constexpr double left = 38;
  constexpr double right = 308;
  constexpr double top = 8;
  constexpr double bottom = 84;
  const auto x = [&](size_t after) {
    return left +
           (right - left) * static_cast<double>(after) / static_cast<double>(table.events.size());
  };
  const auto y = [&](double rating) {
    return bottom - (bottom - top) * (rating - low) / (high - low);
  };
  std::string line;
  std::string upper;
  std::string lower;
  for (const auto& [after, glicko] : points) {
    line += fmt::format("{:.0f},{:.0f} ", x(after), y(glicko.rating));
    upper += fmt::format("{:.0f},{:.0f} ", x(after), y(glicko.rating + glicko.deviation));
    lower.insert(0, fmt::format("{:.0f},{:.0f} ", x(after), y(glicko.rating - glicko.deviation)));
  }
  std::string marks;
  for (const double rating : {low, (low + high) / 2, high})
    marks +=
        fmt::format(R"(<path d="M{} {:.0f}H{}"/><text x="{}" y="{:.0f}" class="y">{:.0f}</text>)",
                    left, y(rating), right, left - 4, y(rating) + 4, rating);
  constexpr size_t most_labels = 8;
  const size_t stride = (table.events.size() + most_labels - 1) / most_labels;
  for (size_t after = stride; after <= table.events.size(); after += stride)
    marks += fmt::format(R"(<text x="{:.0f}" y="98">{}</text>)", x(after),
                         markup_text(event_code(after - 1)));
  return fmt::format(
      R"(<svg class="chart" viewBox="0 0 320 102" role="img" aria-label="{}">)"
      R"({}<polygon points="{}{}"/><polyline points="{}"/></svg>)"
      "\n",
      markup_text(tr("The rating went from {first} to {last}.",
                     {{"first", fmt::format("{:.0f}", points.front().second.rating)},
                      {"last", fmt::format("{:.0f}", points.back().second.rating)}})),
      marks, upper, lower, line);
}

std::string anchor_of(const SeasonTable& table, const SeasonPlayer& player) {
  return fmt::format("{}-{}", table.game->id, &player - table.players.data() + 1);
}

std::string history_markup(const SeasonView& view, const SeasonTable& table,
                           const SeasonPart::Row& row) {
  const SeasonPlayer& player = *row.player;
  return fmt::format("<section class=\"history\" id=\"{}\">\n<div>{}{}{}{}</div>\n{}{}</section>\n",
                     anchor_of(table, player), element("h3", view.name(player.player)),
                     element("p", summary_of(row), "class=\"note\""), rating_chart(table, player),
                     scrolling(appearances_table(table, player), "events"),
                     scrolling(view.games(player), "games"),
                     scrolling(view.opponents(player), "opponents"));
}

/// Each table holds as many events as fit across a sheet of paper.
std::string part_markup(const SeasonView& view, const SeasonPart& part) {
  constexpr size_t across = 12;
  std::string out = element("h2", view.heading(part));
  if (!part.teams.empty())
    out += element("h3", tr("Teams")) + scrolling(view.teams(part), "teams") +
           element("h3", tr("Players"));
  for (size_t first = 0; first < part.table->events.size(); first += across) {
    Table table = view.table(part, first, across);
    for (const SeasonPart::Row& row : part.rows)
      table.links.push_back("#" + anchor_of(*part.table, *row.player));
    out += scrolling(table, "players season");
  }
  return out;
}

}  // namespace

std::string season_page(const SeasonView& view, const std::string& today) {
  std::string body =
      view.season.doubts() > 0 ? element("p", view.doubts_sentence(), "class=\"doubts\"") : "";
  std::string histories;
  const std::vector<SeasonPart> parts = view.parts();
  for (const SeasonTable& table : view.season.tables) {
    std::string own;
    for (const SeasonPart& part : parts) {
      if (part.table != &table) continue;
      body += part_markup(view, part);
      for (const SeasonPart::Row& row : part.rows) own += history_markup(view, table, row);
    }
    if (own.empty()) continue;
    for (const std::string& line : event_lines(table)) body += element("p", line, "class=\"note\"");
    histories += element("h2", tr("Each player at {game}", {{"game", table.game->shown_name()}}),
                         view.player ? "" : "class=\"next-page\"") +
                 own;
  }
  std::vector<std::string> key = view.key();
  key.push_back(tr("In a chart, the band round the rating is one deviation to each side."));
  body += element("h2", trc("explains the tables", "Key")) +
          element("p", join(key, " "), "class=\"key\"");
  return notice_page(view.title, tr("Standings as of {date}", {{"date", today}}), body + histories);
}

}  // namespace kavade
