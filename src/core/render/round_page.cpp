#include "render/round_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "notation/kgn/kgn_writer.hpp"
#include "record/claims.hpp"
#include "render/notice.hpp"
#include "text/display.hpp"
#include "text/names.hpp"

namespace kavade {
namespace {

bool is_bye(const Record& game) { return parse_termination(game.termination) == Termination::bye; }

/// The names at a table. A bye has one, in whichever seat it was typed.
std::vector<std::string> names_at_table(const Record& game) {
  std::vector<std::string> names(game.start->seats());
  for (int seat = 0; seat < std::ssize(names); ++seat)
    names[seat] =
        is_bye(game) ? std::string(game.tag(name_of(player_tag(seat)))) : game.player(seat);
  if (!is_bye(game)) return names;
  const std::vector<int> seats =
      seats_with_bye(names, {game.start->seats(), game.result.value_or(Result{}).half_points});
  return {seats.empty() ? "" : names[seats.front()]};
}
int seats_taken(const Record& game) { return is_bye(game) ? 1 : game.start->seats(); }

/// A player's name, with their school or club under it.
std::string player_markup(const std::string& name, const Affiliations& affiliations) {
  const auto found = affiliations.find(name);
  return element("strong", name) +
         (found == affiliations.end() ? "" : element("small", found->second));
}

/// A phone shows a row's cells one under another, so each needs its own label there.
std::string labelled_cell(std::string_view label, const std::string& markup) {
  return fmt::format("<td data-label=\"{}\">{}</td>", markup_text(label), markup);
}

std::string table_cell(const PairedTable& table) {
  const Record& game = table.record;
  if (is_bye(game))
    return game.result == Result{game.start->seats()} ? "<td>Sits out</td>" : "<td>Bye</td>";
  return labelled_cell("Table", markup_text(game.tag("Table")) +
                                    (table.is_replay ? element("small", "Replay") : ""));
}

std::string list_markup(std::string_view kind, const std::vector<std::string>& headings,
                        const std::string& rows) {
  std::string out = fmt::format("<table class=\"list {}\">\n<thead><tr>", kind);
  for (const std::string& heading : headings) out += element("th", heading);
  return out + "</tr></thead>\n<tbody>\n" + rows + "</tbody></table>\n";
}

std::string list_by_table(const std::vector<PairedTable>& tables,
                          const Affiliations& affiliations) {
  int seats = 2;
  for (const PairedTable& table : tables) seats = std::max(seats, seats_taken(table.record));
  std::vector<std::string> headings{"Table"};
  for (int seat = 0; seat < seats; ++seat)
    headings.push_back(tables[0].record.start->game().seat_name(seat));
  std::string rows;
  for (const PairedTable& table : tables) {
    const Record& game = table.record;
    const std::vector<std::string> names = names_at_table(game);
    rows += "<tr>" + table_cell(table);
    for (int seat = 0; seat < seats; ++seat) {
      rows += seat < std::ssize(names) ? labelled_cell(is_bye(game) ? "" : headings[seat + 1],
                                                       player_markup(names[seat], affiliations))
                                       : "<td></td>";
    }
    rows += "</tr>\n";
  }
  return list_markup(seats > 2 ? "by-table many-seats" : "by-table", headings, rows);
}

std::string list_by_name(const std::vector<PairedTable>& tables, const Affiliations& affiliations) {
  std::multimap<std::string, std::string> sorted;
  for (const PairedTable& table : tables) {
    const Record& game = table.record;
    const std::vector<std::string> names = names_at_table(game);
    for (int seat = 0; seat < seats_taken(game); ++seat) {
      std::string rivals;
      for (int rival = 0; rival < seats_taken(game); ++rival) {
        if (rival != seat) rivals += element("div", names[rival]);
      }
      sorted.emplace(
          name_key(names[seat]),
          "<tr>" + table_cell(table) + "<td>" + player_markup(names[seat], affiliations) + "</td>" +
              labelled_cell("Plays", is_bye(game) ? "" : game.start->game().seat_name(seat)) +
              labelled_cell("Against", rivals) + "</tr>\n");
    }
  }
  std::string rows;
  for (const auto& [key, row] : sorted) rows += row;
  return list_markup("by-name", {"Table", "Player", "Plays", "Against"}, rows);
}

/// A legal first turn, to show on a sheet how one is written.
std::string example_turn(const State& start) {
  const ActionList actions = start.actions();
  if (actions.empty()) return "";
  const std::string first = start.action_text(actions[0]);
  return actions[0].is_throw() ? first + " " + example_turn(*start.after(actions[0])) : first;
}

std::string result_advice(int seats) {
  constexpr std::string_view ending =
      "Leave Termination empty if the game was played out; or else write resignation, agreement, ";
  if (seats == 2)
    return fmt::format(
        "The result is 1-0, 0-1 or 1/2-1/2. {}no show, or unrecorded if no moves were kept.",
        ending);
  return fmt::format(
      "The result has the players beaten by each, in order, such as {}. {}or unrecorded if no "
      "moves were kept. "
      "If player 2 does not come, write 2 after Absent and out2 before the first turn; the others "
      "have all beaten that player.",
      example_result(seats), ending);
}

std::string line_to_send(const Record& game) {
  const std::vector<std::string> names = names_at_table(game);
  const std::string table =
      fmt::format("Round {} Table {}:", game.tag(TagId::round), game.tag("Table"));
  return names.size() > 2
             ? fmt::format(
                   "To report it in one line, send the names in their order of finishing. "
                   "For example: {} {}",
                   table, join(names, ", "))
             : fmt::format(
                   "To report it in one line, send one of these: {0} {1} won / {0} {2} won / {0} "
                   "draw",
                   table, names.front(), names.back());
}

/// Everything but the headings and the turn numbers is in braces, so it reads as a comment when the
/// sheet is typed in.
std::string score_sheet(const Record& game) {
  const GameInfo& info = game.start->game();
  std::string out = "<section class=\"sheet\">\n";
  for (const auto& [name, value] : canonical_tags(game)) {
    const bool is_player = name.starts_with("Player");
    // A round that is printed again may have its results by now.
    const bool is_for_sheet = identify_tag(name) <= TagId::player4 || name == "Table" ||
                              name == "System" || name == "Replay" ||
                              (name == "Setup" && !game.start->is_start());
    if (!is_for_sheet) continue;
    out += element("p", fmt::format("{}: {}", is_player ? "Player " + name.substr(6) : name, value),
                   is_player || name == "Table" ? "class=\"player\"" : "");
  }
  out += element(
      "p",
      fmt::format(
          "{{{}Write each player's turn on a line of its own, such as {}{}. If the lines run "
          "out, go on overleaf.}}",
          info.colours[0].empty() ? ""
                                  : fmt::format("Player 1 is {}, and Player 2 is {}. ",
                                                info.colours[0], info.colours[1]),
          example_turn(*game.start), info.has_throws ? ", with every throw" : ""),
      "class=\"key\"");
  const bool is_for_two = game.start->seats() == 2;
  const int lines_down = (is_for_two ? 27 : 24) - game.start->seats();
  out += info.has_pool ? "<div class=\"turns wide\">\n" : "<div class=\"turns\">\n";
  for (int turn = 1; turn <= lines_down * (info.has_pool ? 3 : 4); ++turn)
    out += element("div", fmt::format("{}.", turn));
  return out + "</div>\n" + element("p", "Result:", "class=\"blank\"") +
         element("p", "Termination:", "class=\"blank\"") +
         (is_for_two ? "" : element("p", "Absent:", "class=\"blank\"")) +
         element("p", "{" + result_advice(game.start->seats()) + "}", "class=\"key\"") +
         element("p", "{" + line_to_send(game) + "}", "class=\"key\"") + "</section>\n";
}

}  // namespace

std::string round_page(const std::vector<PairedTable>& tables, const Affiliations& affiliations) {
  const Record& first = tables.front().record;
  const std::string round = fmt::format(std::ranges::all_of(tables, &PairedTable::is_replay)
                                            ? fmt::runtime("round {}, replays")
                                            : fmt::runtime("round {}"),
                                        first.tag("Round"));
  std::string body = element("h2", "By table") + list_by_table(tables, affiliations) +
                     element("h2", "By name, " + round, "class=\"next-page\"") +
                     list_by_name(tables, affiliations);
  for (const PairedTable& table : tables)
    body += is_bye(table.record) ? "" : score_sheet(table.record);
  return notice_page(std::string(first.tag("Event")),
                     fmt::format("{}, {}", first.start->game().name, round), body);
}

}  // namespace kavade
