#include "render/event_notes.hpp"

#include <fmt/format.h>

#include "event/changes.hpp"
#include "event/doubts.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string remedy_for(const Doubt& doubt) {
  switch (doubt.kind) {
    case Doubt::Kind::reports_differ:
      return tr(
          "delete the wrong one, or give the table a Ruling; two real games need different "
          "Tables");
    case Doubt::Kind::repeated:
      return tr("delete one, or if both were played, give each its Round");
    case Doubt::Kind::two_tables:
      return tr("mend one's Round or names, or strike it out with Ruling \"*\"");
    case Doubt::Kind::other_seats:
      return tr("give both the seats in which they sat, or add a Ruling");
    case Doubt::Kind::other_rules: return tr("mend its Rules, or add a Ruling");
    case Doubt::Kind::name: return tr("mend the name, or add it to the list");
    case Doubt::Kind::knocked_out:
      return tr("mend that result, or strike this game out with Ruling \"*\" and pair again");
    case Doubt::Kind::match_repeated:
      return tr("leave out the games that were replaced when they were played again");
    case Doubt::Kind::two_events:
      return tr("before anything else, give each event its own name, or else mend the Date");
    case Doubt::Kind::stray:
      return doubt.code == Code::other_event ? tr("mend its Event, or enter the table's own result")
                                             : tr("mend its names, Round or Table, or delete it");
    default:
      return doubt.table ? tr("correct the text, or give the table a Ruling")
                         : tr("correct the text, or delete it");
  }
}

/// A director's own words stay as they are, but the reasons that we wrote are translated.
std::string shown_decision(const std::string& text) {
  std::string_view reason = text;
  const std::string_view result = take_word(reason);
  const bool is_ours = trim(reason) == entered_reason || trim(reason) == confirmed_reason;
  return is_ours ? fmt::format("{} {}", result, tr(trim(reason))) : text;
}

std::string decision_text(const Report& report) {
  const Report::Details& details = report.details();
  std::string ruling = shown_decision(details.ruling);
  if (details.appeal.empty()) return ruling;
  return ruling + (ruling.empty() ? "" : "; ") +
         tr("on appeal, {decision}", {{"decision", shown_decision(details.appeal)}});
}

/// As in "Round 1, table 2". It starts with the game's name if the event has several.
std::string public_place(const Event& event, const Report& pairing, bool with_table) {
  std::vector<std::string> parts;
  if (event.divisions.size() > 1) parts.push_back(pairing.heading->game->shown_name());
  if (const uint32_t round = pairing.heading->round.number; round > 0)
    parts.push_back(
        tr(parts.empty() ? translatable("Round {round}") : translatable("round {round}"),
           {{"round", round}}));
  if (with_table && pairing.table > 0)
    parts.push_back(
        tr(parts.empty() ? translatable("Table {table}") : translatable("table {table}"),
           {{"table", pairing.table}}));
  return parts.empty() ? tr("One game") : join(parts, ", ");
}

/// The players' names, each with its score if there is a result.
std::string players_text(const Event& event, const Report& report,
                         const std::optional<Result>& result = {}) {
  std::vector<std::string> names = event.names_in(report);
  for (int seat = 0; seat < std::ssize(names) && result; ++seat) {
    if (!names[seat].empty())
      names[seat] += fmt::format(" ({})", points_text(result->points(seat)));
  }
  std::erase(names, "");
  return versus_text(names);
}

}  // namespace

std::string doubt_text(const Event& event, const Doubt& doubt) {
  const bool is_of_table = doubt.table && doubt.kind != Doubt::Kind::stray;
  const std::string title = event.title_of(is_of_table ? event.pairing(event.tables[*doubt.table])
                                                       : event.reports[doubt.report]);
  return fmt::format(
      "{}{}{}{}{} {}", title, title.empty() ? "" : ": ", doubt.message,
      doubt.other ? " " + tr("(see {place})", {{"place", event.reports[*doubt.other].place()}})
                  : "",
      doubt.message.ends_with('?') && !doubt.other ? "" : ";", remedy_for(doubt));
}

std::vector<LeftOutReport> reports_left_out(const EventStandings& standings) {
  const Event& event = standings.event;
  std::map<ReportId, LeftOutReport> all;
  const auto add = [&](ReportId id, std::string_view otherwise) {
    const Report& report = event.reports[id];
    all[id] = {&report,
               report.details().why.empty() ? std::string(otherwise) : report.details().why};
  };
  for (const EventTable& table : event.tables) {
    for (const ReportId id : table.reports) {
      if (const Report::State state = event.reports[id].state;
          (state == Report::State::undecided && !event.reports[id].is_remark) ||
          state == Report::State::struck_out)
        add(id, state == Report::State::undecided ? tr("it is in doubt") : "");
    }
  }
  for (const DivisionResults& results : standings.divisions) {
    for (const size_t index : results.open_tables) {
      const EventTable& table = event.tables[index];
      all[table.kept] = {&event.kept(table), why_not_counted(event, table),
                         results.awaits_its_round(event, table)};
    }
  }
  for (const Stray& stray : event.strays) {
    const Report& report = event.reports[stray.report];
    if (report.is_remark || report.state == Report::State::passed_over ||
        report.state == Report::State::blank || stray.cause == Stray::Cause::other_event)
      continue;
    add(stray.report,
        report.names_its_table() ? tr("one player has every seat") : tr("a player is not named"));
    // What it lacks, its table would have supplied.
    if (stray.cause != Stray::Cause::unclear) all[stray.report].reason = tr("it fits no table");
  }
  std::vector<LeftOutReport> listed;
  listed.reserve(all.size());
  for (auto& [id, each] : all) listed.push_back(std::move(each));
  return listed;
}

std::vector<std::string> left_out_lines(const EventStandings& standings) {
  const std::vector<LeftOutReport> reports = reports_left_out(standings);
  std::map<std::tuple<std::string, const GameInfo*, uint32_t>, uint64_t> waiting;
  const auto round_of = [](const Report& report) {
    return std::tuple(report.heading->file, report.heading->game, report.heading->round.number);
  };
  for (const LeftOutReport& each : reports)
    waiting[round_of(*each.report)] += each.awaits_its_round ? 1 : 0;
  std::vector<std::string> lines;
  for (const auto& [report, reason, awaits_its_round] : reports) {
    if (!awaits_its_round) {
      lines.push_back(printable(report->description() + ": " + reason));
    } else if (const auto round = waiting.extract(round_of(*report))) {
      lines.push_back(printable(
          report->heading->file + ": " +
          trn("round {round} of {game} is paired, with no result yet at its {count} table",
              "round {round} of {game} is paired, with no result yet at its {count} tables",
              round.mapped(),
              {{"round", report->heading->round.number},
               {"game", report->heading->game->shown_name()}})));
    }
  }
  return lines;
}

std::vector<std::string> ruling_lines(const EventStandings& standings) {
  const Event& event = standings.event;
  std::vector<std::string> lines;
  for (const DivisionResults& results : standings.divisions) {
    for (const size_t table : results.ruled_tables) {
      const Report& report = event.kept(event.tables[table]);
      lines.push_back(printable(fmt::format("{}, {}: {}", report.description(),
                                            players_text(event, report), decision_text(report))));
    }
  }
  return lines;
}

std::vector<std::string> public_rulings(const EventStandings& standings) {
  const Event& event = standings.event;
  std::vector<std::string> sentences;
  for (const DivisionResults& results : standings.divisions) {
    for (const size_t table : results.ruled_tables) {
      const Report& report = event.kept(event.tables[table]);
      const Report::Details& details = report.details();
      const bool has_stood = details.appealed == report.result;
      std::string sentence = tr(
          has_stood
              ? translatable("{place}: {scores}, by the director's ruling, which stood on appeal.")
          : details.appeal.empty() ? translatable("{place}: {scores}, by the director's ruling.")
                                   : translatable("{place}: {scores}, as decided on appeal."),
          {{"place", public_place(event, event.pairing(event.tables[table]), true)},
           {"scores", players_text(event, report, report.result)}});
      if (details.appealed && !has_stood)
        sentence += " " + tr("The director had ruled {scores}.",
                             {{"scores", players_text(event, report, details.appealed)}});
      if (standings.layout.publishes_reasons)
        sentence += " " + tr("As written: {decision}", {{"decision", decision_text(report)}});
      sentences.push_back(std::move(sentence));
    }
  }
  return sentences;
}

std::vector<std::string> public_open_tables(const EventStandings& standings) {
  const Event& event = standings.event;
  std::vector<std::string> sentences;
  for (const DivisionResults& results : standings.divisions) {
    for (const size_t index : results.open_tables) {
      const EventTable& table = event.tables[index];
      const Report& paired = event.pairing(table);
      const std::string sentence =
          results.awaits_its_round(event, table)
              ? tr("{place} is paired, and its results are still to come.",
                   {{"place", public_place(event, paired, false)}})
              : tr(event.is_blank(table)
                       ? translatable("{place}, {players}: the result is still to come.")
                   : event.kept(table).is_live()
                       ? translatable("{place}, {players}: the score sheet is being checked.")
                       : translatable("{place}, {players}: the director has set this game aside."),
                   {{"place", public_place(event, paired, true)},
                    {"players", players_text(event, paired)}});
      if (sentences.empty() || sentences.back() != sentence) sentences.push_back(sentence);
    }
  }
  return sentences;
}

}  // namespace kavade
