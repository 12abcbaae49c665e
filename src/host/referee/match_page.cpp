#include "referee/match_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/catalogue.hpp"
#include "text/display.hpp"

namespace kavade {
namespace {

/// The names stay in view while a table scrolls, so one long word would hide every figure.
constexpr std::string_view long_name_style =
    "<style>.scroller .name { max-width: min(45vw, 18em); overflow-wrap: break-word; }</style>\n";

std::string numbered_name(const ScoredMatch& match, const std::vector<size_t>& ranking,
                          size_t place) {
  return fmt::format("{}. {}", place + 1, match.heading.names[ranking[place]]);
}

/// Engines with equal scores share a rank, as in "=2. North".
std::string ranked_name(const ScoredMatch& match, const std::vector<size_t>& ranking,
                        size_t place) {
  const auto score_of = [&](size_t engine) { return match.board.standings()[engine].score(); };
  const auto score = score_of(ranking[place]);
  return fmt::format("{}{}. {}", std::ranges::count(ranking, score, score_of) > 1 ? "=" : "",
                     std::ranges::find(ranking, score, score_of) - ranking.begin() + 1,
                     match.heading.names[ranking[place]]);
}

/// The figures that decide the ranking come first, where a phone shows them without scrolling.
Table ranked_table(const ScoredMatch& match, const std::vector<size_t>& ranking) {
  Table table = score_table(match.heading, match.board, ranking);
  for (size_t row = 0; row < table.rows.size(); ++row) {
    std::vector<std::string>& cells = table.rows[row];
    cells.pop_back();
    std::rotate(cells.begin() + 1, cells.end() - 3, cells.end());
    std::rotate(cells.begin() + 1, cells.begin() + 2, cells.begin() + 4);
    if (row == 0) continue;
    cells.front() = ranked_name(match, ranking, row - 1);
    // A margin as wide as the whole scale says only that there are too few games.
    const double margin = match.board.estimate(ranking[row - 1]).score_margin.value_or(1);
    cells[1] += margin < 1 ? fmt::format(" ± {:.1f}", 100 * margin) : " ± n/a";
  }
  return table;
}

std::string head_to_head_html(const ScoredMatch& match, const std::vector<size_t>& ranking) {
  std::string html = R"(<table><thead><tr><th class="name">Engine</th>)";
  for (size_t place = 0; place < ranking.size(); ++place)
    html += fmt::format(R"(<th title="{}">{}</th>)",
                        markup_text(match.heading.names[ranking[place]]), place + 1);
  html += "</tr></thead><tbody>\n";
  for (size_t place = 0; place < ranking.size(); ++place) {
    html += fmt::format(R"(<tr><td class="name">{}</td>)",
                        markup_text(numbered_name(match, ranking, place)));
    for (const size_t rival : ranking) {
      const Scoreboard::Tally& tally = match.board.standings()[ranking[place]].against[rival];
      html += tally.score() ? fmt::format("<td{}>{}–{}</td>",
                                          tally.wins > tally.losses ? R"( class="ahead")" : "",
                                          tally.wins, tally.losses)
                            : "<td>·</td>";
    }
    html += "</tr>\n";
  }
  return html + "</tbody></table>";
}

std::string outcome_for(const Result& result, int seat) {
  if (result.seats == 2)
    return result.is_draw() ? "Drew" : (result.share(seat) == 1 ? "Won" : "Lost");
  constexpr std::array places{"1st", "2nd", "3rd", "4th"};
  const auto scores = std::span(result.half_points).first(result.seats);
  const auto ahead =
      std::ranges::count_if(scores, [&](uint8_t score) { return score > scores[seat]; });
  return fmt::format("{}{}", std::ranges::count(scores, scores[seat]) > 1 ? "Equal " : "",
                     places[ahead]);
}

std::string games_html(const ScoredMatch& match, size_t engine, const std::string& title) {
  std::string items;
  uint64_t listed = 0;
  for (size_t index = 0; index < match.replays.size(); ++index) {
    const Replay& game = match.replays[index];
    const auto seated = std::span(game.engines).first(game.result.seats);
    const auto own = std::ranges::find(seated, engine);
    if (own == seated.end()) continue;
    std::vector<std::string> rivals;
    for (const size_t rival : seated) {
      if (rival != engine) rivals.push_back(match.heading.names[rival]);
    }
    items += fmt::format(
        "<li><a href=\"#game={}\"><b>{}</b> against {} <small>game {}</small></a></li>\n",
        index + 1, outcome_for(game.result, static_cast<int>(own - seated.begin())),
        markup_text(join_list(rivals, "and")), game.number + 1);
    ++listed;
  }
  const uint64_t played = match.board.standings()[engine].games;
  return fmt::format("<details><summary>{} <small>{}{}</small></summary><ul>\n{}</ul></details>\n",
                     markup_text(title), listed < played ? fmt::format("{} of its ", listed) : "",
                     counted(played, "game"), items);
}

}  // namespace

std::string match_report_html(const ScoredMatch& match) {
  const MatchHeading& heading = match.heading;
  const std::vector<size_t> ranking = ranked_engines(heading, match.board);
  const auto scrolling = [](std::string_view label, const std::string& table) {
    return fmt::format(
        "<div class=\"scroller\" role=\"region\" aria-label=\"{}\" tabindex=\"0\">{}</div>\n",
        label, table);
  };
  std::string html = fmt::format(
      "<h2>{}</h2>\n<p class=\"soft\">{}</p>\n", heading.start->game().name,
      markup_text(fmt::format("Rules: {}. Time: {}.", rules_text(*heading.start), heading.time)));
  html += long_name_style;
  html += scrolling("Scores", ranked_table(match, ranking).html());
  html +=
      "<p class=\"soft\">Score and Elo estimate how each engine fares against the rest, with 95% "
      "intervals. "
      "Where two intervals overlap, chance may have decided the order. Too few games, or no win or "
      "no loss, give n/a.</p>\n";
  for (std::string& note : score_notes(heading, match.board)) {
    std::ranges::replace(note, '\n', ' ');
    html += fmt::format("<p class=\"soft\">{}</p>\n", markup_text(note));
  }
  html +=
      "<h2>Who beat whom</h2>\n<p class=\"soft\">How often each engine finished ahead of, and "
      "behind, the rival with that number.</p>\n";
  html += scrolling("Who beat whom", head_to_head_html(match, ranking)) + "<h2>Replays</h2>\n";
  for (size_t place = 0; place < ranking.size(); ++place)
    html += games_html(match, ranking[place], ranked_name(match, ranking, place));
  return html;
}

}  // namespace kavade
