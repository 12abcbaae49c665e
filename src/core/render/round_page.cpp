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
        is_bye(game) ? std::string(game.tag(name_of(player_tag(seat)))) : game.shown_player(seat);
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

std::string table_heading() { return trc("where a game is played", "Table"); }

std::string table_cell(const PairedTable& table) {
  const Record& game = table.record;
  if (is_bye(game))
    return element("td", game.result == Result{game.start->seats()} ? tr("Sits out") : tr("Bye"));
  return labelled_cell(
      table_heading(),
      markup_text(game.tag("Table")) +
          (table.is_replay ? element("small", trc("a drawn game that is played again", "Replay"))
                           : ""));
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
  std::vector<std::string> headings{table_heading()};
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
  const std::string plays = trc("heads the side that a player has", "Plays");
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
              labelled_cell(plays, is_bye(game) ? "" : game.start->game().seat_name(seat)) +
              labelled_cell(tr("Against"), rivals) + "</tr>\n");
    }
  }
  std::string rows;
  for (const auto& [key, row] : sorted) rows += row;
  return list_markup("by-name", {table_heading(), tr("Player"), plays, tr("Against")}, rows);
}

/// A legal first turn, to show on a sheet how one is written.
std::string example_turn(const State& start) {
  const StatePtr state = start.clone();
  std::string turn;
  while (!state->is_over() && (turn.empty() || !state->turn().pool.empty())) {
    const ActionList actions = state->actions();
    // The first throw is one that allows a move, and a later one earns no more.
    const Action* chosen = std::ranges::find_if(actions, [&](Action action) {
      return !action.is_throw() || (turn.empty() ? !state->after(action)->moves().empty()
                                                 : !state->earns_another_throw(action.value));
    });
    const Action action = chosen != actions.end() ? *chosen : actions[0];
    turn += (turn.empty() ? "" : " ") + state->action_text(action);
    state->apply(action);
  }
  return turn;
}

std::string result_advice(int seats) {
  if (seats == 2) {
    // Translators: Termination, resignation, agreement, no show and unrecorded are typed in
    // English.
    return tr(
        "The result is 1-0, 0-1 or 1/2-1/2. Leave Termination empty if the game was played out; or "
        "else write resignation, agreement, no show, or unrecorded if no moves were kept.");
  }
  // Translators: Termination, resignation, agreement, unrecorded, Absent and out2 are typed in
  // English.
  return tr(
      "The result has the players beaten by each, in order, such as {result}. Leave Termination "
      "empty if the game was played out; or else write resignation, agreement, or unrecorded if no "
      "moves were kept. If player 2 does not come, write 2 after Absent and out2 before the first "
      "turn; the others have all beaten that player.",
      {{"result", example_result(seats)}});
}

std::string line_to_send(const Record& game) {
  const std::vector<std::string> names = names_at_table(game);
  const auto line = [&](std::string_view message, std::string_view name) {
    // A meet may have several games, with the same tables in each.
    return game.start->game().shown_name() + " " +
           tr(message, {{"round", game.tag(TagId::round)},
                        {"table", game.tag("Table")},
                        {"name", name},
                        {"names", join(names, ", ")}});
  };
  // Translators: Kavade reads this line back, so it must have a form in kavade-sheets(5).
  constexpr std::string_view order = translatable("Round {round} Table {table}: {names}");
  // Translators: Kavade reads this line back, so it must have a form in kavade-sheets(5).
  constexpr std::string_view won = translatable("Round {round} Table {table}: {name} won");
  // Translators: Kavade reads this line back, so it must have a form in kavade-sheets(5).
  constexpr std::string_view drawn = translatable("Round {round} Table {table}: draw");
  if (names.size() > 2)
    return tr("To report it in one line, send the names in their order of finishing. For "
              "example:") +
           " " + line(order, "");
  return tr("To report it in one line, send one of these:") + " " +
         join({line(won, names.front()), line(won, names.back()), line(drawn, "")}, " / ");
}

std::string turns_advice(const State& start) {
  const GameInfo& info = start.game();
  const std::string seats =
      info.colours[0].empty() ? ""
                              : tr("Player 1 is {first}, and Player 2 is {second}.",
                                   {{"first", info.seat_name(0)}, {"second", info.seat_name(1)}}) +
                                    " ";
  return seats +
         tr(info.has_throws
                ? translatable("Write each player's turn on a line of its own, such as {turn}, "
                               "with every throw.")
                : translatable("Write each player's turn on a line of its own, such as {turn}."),
            {{"turn", example_turn(start)}}) +
         " " + tr("If the lines run out, go on overleaf.");
}

/// What each heading of a score sheet means, in the chosen language.
using HeadingMeanings = std::map<std::string_view, std::string>;

HeadingMeanings heading_meanings() {
  return {{"Game", trc("a column", "Game")},       {"Rules", trc("a column", "Rules")},
          {"Event", trc("a column", "Event")},     {"Site", trc("a column", "Site")},
          {"Date", trc("a column", "Date")},       {"Round", trc("a column", "Round")},
          {"Player1", trc("a column", "Player1")}, {"Player2", trc("a column", "Player2")},
          {"Player3", trc("a column", "Player3")}, {"Player4", trc("a column", "Player4")},
          {"Table", trc("a column", "Table")},     {"System", trc("a column", "System")},
          {"Replay", trc("a column", "Replay")},   {"Setup", trc("a column", "Setup")},
          {"Result", trc("a column", "Result")},   {"Termination", trc("a column", "Termination")},
          {"Absent", trc("a column", "Absent")}};
}

std::string heading_line(const HeadingMeanings& meanings, std::string_view tag,
                         std::string_view text, std::string_view kind) {
  std::vector<std::string> attributes;
  if (!kind.empty()) attributes.push_back(fmt::format("class=\"{}\"", kind));
  if (const auto found = meanings.find(tag); found != meanings.end() && found->second != tag)
    attributes.push_back(fmt::format("data-meaning=\"{}\"", markup_text(found->second)));
  return element("p", text, join(attributes, " "));
}

/// Everything but the headings and the turn numbers is in braces, so it reads as a comment when the
/// sheet is typed in. The headings are tags, and so stay in English, with their meanings in the
/// margin.
std::string score_sheet(const Record& game, const HeadingMeanings& meanings) {
  const GameInfo& info = game.start->game();
  std::string out = "<section class=\"sheet\">\n";
  for (const auto& [name, value] : canonical_tags(game)) {
    const bool is_player = name.starts_with("Player");
    // A round that is printed again may have its results by now.
    const bool is_for_sheet = identify_tag(name) <= TagId::player4 || name == "Table" ||
                              name == "System" || name == "Replay" ||
                              (name == "Setup" && !game.start->is_start());
    if (!is_for_sheet) continue;
    out += heading_line(meanings, name,
                        fmt::format("{}: {}", is_player ? "Player " + name.substr(6) : name, value),
                        is_player || name == "Table" ? "player" : "");
  }
  out += element("p", "{" + turns_advice(*game.start) + "}", "class=\"key\"");
  const bool is_for_two = game.start->seats() == 2;
  const int lines_down = (is_for_two ? 27 : 24) - game.start->seats();
  out += info.has_pool ? "<div class=\"turns wide\">\n" : "<div class=\"turns\">\n";
  for (int turn = 1; turn <= lines_down * (info.has_pool ? 3 : 4); ++turn)
    out += element("div", fmt::format("{}.", turn));
  return out + "</div>\n" + heading_line(meanings, "Result", "Result:", "blank") +
         heading_line(meanings, "Termination", "Termination:", "blank") +
         (is_for_two ? "" : heading_line(meanings, "Absent", "Absent:", "blank")) +
         element("p", "{" + result_advice(game.start->seats()) + "}", "class=\"key\"") +
         element("p", "{" + line_to_send(game) + "}", "class=\"key\"") + "</section>\n";
}

}  // namespace

std::string round_page(const std::vector<PairedTable>& tables, const Affiliations& affiliations) {
  const Record& first = tables.front().record;
  const bool are_replays = std::ranges::all_of(tables, &PairedTable::is_replay);
  const auto heading = [&](std::string_view message) {
    return tr(message, {{"game", first.start->game().shown_name()}, {"round", first.tag("Round")}});
  };
  std::string body = element("h2", tr("By table")) + list_by_table(tables, affiliations) +
                     element("h2",
                             heading(are_replays ? translatable("By name, round {round}, replays")
                                                 : translatable("By name, round {round}")),
                             "class=\"next-page\"") +
                     list_by_name(tables, affiliations);
  const HeadingMeanings meanings = heading_meanings();
  for (const PairedTable& table : tables)
    body += is_bye(table.record) ? "" : score_sheet(table.record, meanings);
  return notice_page(std::string(first.tag("Event")),
                     heading(are_replays ? translatable("{game}, round {round}, replays")
                                         : translatable("{game}, round {round}")),
                     body);
}

}  // namespace kavade
