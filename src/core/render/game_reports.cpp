#include "render/game_reports.hpp"

#include <fmt/format.h>

#include "record/embedded.hpp"
#include "rules/catalogue.hpp"
#include "text/json_writer.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string heading_of(const GamePlace& place) {
  return tr("{file}: game {number}", {{"file", place.file}, {"number", place.number}});
}

void write_evaluation(JsonWriter& json, const State& state, const Evaluation& evaluation) {
  const ExpectedScores& expected_scores = evaluation.expected_scores.value();
  json.begin_object()
      .field("scores",
             std::vector(expected_scores.begin(), expected_scores.begin() + state.seats()))
      .field_or_null("best",
                     evaluation.line.empty() ? "" : state.action_text(evaluation.line.front()))
      .field("certainty", evaluation.proven ? "proven" : "estimate")
      .end_object();
}

std::vector<std::string_view> reason_names_of(const std::vector<ReasonCode>& codes) {
  std::vector<std::string_view> names;
  names.reserve(codes.size());
  for (const ReasonCode code : codes) names.push_back(name_of(code));
  return names;
}

}  // namespace

std::string evaluation_text(const State& state, const Evaluation& evaluation) {
  std::vector<std::string> scores(state.seats());
  for (int seat = 0; seat < state.seats(); ++seat) {
    scores[seat] = fmt::format("{} {:.0f}%", state.game().seat_name(seat),
                               100 * evaluation.expected_scores.value()[seat]);
  }
  std::string view =
      tr(evaluation.proven
             ? translatable(
                   "engine's view, no part of the ruling: {scores} (exact: proven, with best play)")
             : translatable("engine's view, no part of the ruling: {scores} (an estimate)"),
         {{"scores", join(scores, ", ")}});
  if (!evaluation.line.empty())
    view +=
        "; " + tr("it would play {move}", {{"move", state.action_text(evaluation.line.front())}});
  return "  " + view + "\n";
}

std::string ruling_json(const GamePlace& place, const Ruling& ruling,
                        const std::optional<Evaluation>& evaluation) {
  std::string out;
  JsonWriter json(out);
  json.begin_object()
      .field("file", place.file)
      .field("number", place.number)
      .field_or_null("result", ruling.readable ? result_text(ruling.result) : "")
      .field_or_null("termination", name_of(ruling.termination))
      .field("reason", ruling.reason)
      .field_or_null("position", ruling.position ? ruling.position->text() : "")
      .field_or_null("claimed", ruling.claimed)
      .field("offender", ruling.offender ? std::optional(*ruling.offender + 1) : std::nullopt);
  if (!ruling.forfeits.empty()) {
    json.key("forfeits").begin_array();
    for (const auto& [seat, cause] : ruling.forfeits)
      json.begin_object().field("seat", seat + 1).field("termination", name_of(cause)).end_object();
    json.end_array();
  }
  json.field_if_any("ruling", ruling.directors_ruling).field_if_any("appeal", ruling.appeal);
  json.field("counts", result_text(ruling.counted));
  if (evaluation) write_evaluation(json.key("evaluation"), *ruling.position, *evaluation);
  json.end_object();
  return out + "\n";
}

std::string ruling_text(const GamePlace& place, const Record& record, const Ruling& ruling,
                        Style style) {
  std::string heading = heading_of(place);
  if (record.start)
    heading += fmt::format(", {}, {}", record.start->game().shown_name(), record.pairing());
  std::string verdict = ruling.readable ? result_text(ruling.result) : tr("no ruling");
  if (ruling.termination > Termination::normal)
    verdict += fmt::format(" ({})", tr(name_of(ruling.termination)));
  std::string out = fmt::format("{}\n  {}: {}\n", printable(heading), style.bold(verdict),
                                printable(ruling.reason));
  const auto add = [&](const std::string& line) { out += "  " + line + "\n"; };
  for (const auto& [seat, cause] : ruling.forfeits)
    add(tr("{player} forfeited ({cause})",
           {{"player", printable(record.shown_player(seat))}, {"cause", name_of(cause)}}));
  if (ruling.readable && ruling.overrules_claim())
    add(style.red(
        tr("the record claims {result}", {{"result", printable(ruling.claimed.substr(0, 40))}})));
  const auto add_decision = [&](std::string_view sentence, const std::string& text) {
    if (!text.empty()) add(tr(sentence, {{"decision", style.bold(printable(text))}}));
  };
  add_decision(ruling.counted && ruling.appeal.empty()
                   ? translatable("the director's Ruling, which standings count: {decision}")
                   : translatable("the director's Ruling: {decision}"),
               ruling.directors_ruling);
  add_decision(ruling.counted ? translatable("the Appeal, which standings count: {decision}")
                              : translatable("the Appeal: {decision}"),
               ruling.appeal);
  if (!ruling.why_not_counted.empty())
    add(tr("standings leave it out: {reason}", {{"reason", printable(ruling.why_not_counted)}}));
  if (ruling.counted && ruling.is_changed_by_absence)
    add(tr("standings count {result}, since the absent score nothing and the rest have beaten them",
           {{"result", ruling.counted->text()}}));
  return out;
}

std::string luck_text(double luck) {
  return fmt::format("{:+.2f}", std::abs(luck) < 0.005 ? 0 : luck);
}

std::string certainty_text(bool are_exact) {
  return are_exact ? trc("a report's figures", "exact") : trc("a report's figures", "estimates");
}

std::string analysis_text(const GamePlace& place, const Record& record,
                          const AnalysisSummary& summary) {
  const bool has_throws = record.start->game().has_throws;
  Table table{{{tr("Player"), tr("Lost by choices")}}};
  for (const Mistake& mistake : mistakes) table.rows[0].push_back(mark_text(mistake.mark));
  if (has_throws) table.rows[0].push_back(tr("Luck"));
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    if (!summary.judged[seat]) continue;
    auto& row = table.rows.emplace_back();
    row = {record.shown_player(seat), fmt::format("{:.2f}", summary.seats[seat].lost_by_choices)};
    for (const int count : summary.seats[seat].mistake_counts) row.push_back(std::to_string(count));
    if (has_throws) row.push_back(luck_text(summary.seats[seat].luck));
  }
  return fmt::format("{}, {} ({})\n{}\n", printable(heading_of(place)),
                     record.start->game().shown_name(), certainty_text(summary.are_exact),
                     table.text());
}

std::string analysis_json(const GamePlace& place, const Record& record,
                          const AnalysisSummary& summary) {
  std::string out;
  JsonWriter json(out);
  json.begin_object().field("file", place.file).field("number", place.number);
  json.key("players").begin_array();
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    if (!summary.judged[seat]) continue;
    json.begin_object()
        .field("name", record.player(seat))
        .field("seat", seat + 1)
        .field("lost", summary.seats[seat].lost_by_choices)
        .field("luck", record.start->game().has_throws ? std::optional(summary.seats[seat].luck)
                                                       : std::nullopt)
        .end_object();
  }
  json.end_array().field("exact", summary.are_exact).key("mistakes").begin_array();
  for (const MarkedPlay& play : summary.marked) {
    json.begin_object().field("turn", play.turn).field("seat", play.seat + 1);
    json.field("moves", play.moves).field("better", play.better).field("position", play.position);
    json.field("loss", play.loss).field("reasons", reason_names_of(play.reasons));
    json.field("text", play.text).end_object();
  }
  json.end_array().end_object();
  return out + "\n";
}

std::string decisions_text(const GamePlace& place, const Reading& reading,
                           const std::vector<std::vector<double>>& values) {
  const Record& record = reading.record;
  const Ruling ruling = adjudicate(reading, IllegalAction::leaves_unfinished);
  const std::string rules = rules_text(*record.start);
  const std::string result = result_text(record.result ? record.result : ruling.position->result());
  const std::string_view termination =
      ruling.termination == Termination::none ? record.termination : name_of(ruling.termination);

  std::string out;
  size_t row = 0;
  const StatePtr state = record.start->clone();
  for (const Node& node : record.main) {
    if (node.action.is_move()) {
      std::optional<double> score = eval_in(node.notes().comments);
      if (score && state->seats() == 2 && state->seat() == 1) score = 1 - *score;
      JsonWriter json(out);
      json.begin_object().field("game", state->game().id).field("rules", rules);
      json.field("seat", state->seat() + 1)
          .field("position", state->text())
          .key("legal")
          .begin_array();
      for (const Action move : state->moves()) json.value(state->action_text(move));
      json.end_array().field("move", state->action_text(node.action)).field("score", score);
      json.field("clock", clock_in(node.notes().comments)).field("result", result);
      json.field("file", place.file).field("number", place.number);
      json.field_or_null("player", trim(record.tag(name_of(player_tag(state->seat())))));
      json.field_or_null("termination", termination);
      if (!values.empty()) json.field("values", values[row++]);
      json.end_object();
      out += '\n';
    }
    state->apply(node.action);
  }
  return out;
}

std::string actions_json(const State& state, const std::vector<ActionValue>& values) {
  std::string out;
  JsonWriter json(out);
  json.begin_object().field("position", state.text()).field("seat", state.seat() + 1);
  json.key("actions").begin_array();
  const ActionList actions = state.actions();
  for (size_t index = 0; index < actions.size(); ++index) {
    const Action action = values.empty() ? actions[index] : values[index].action;
    json.begin_object().field("action", state.action_text(action));
    json.field("position", state.after(action)->text());
    if (!values.empty())
      json.field("score", values[index].scores[state.seat()])
          .field("exact", values[index].is_exact);
    json.end_object();
  }
  json.end_array().end_object();
  return out + "\n";
}

std::string explorer_text(const Explorer& explorer) {
  std::string out;
  for (const Explorer::Book& book : explorer.books()) {
    const State& state = *book.state;
    Table table{
        {{trc("a column of moves", "Move"), tr("Games"), trc("a column of games", "Finished"),
          tr("Score for {seat}", {{"seat", state.seat_name()}})}}};
    for (const Explorer::Branch& branch : book.by_popularity()) {
      const auto score = branch.score();
      table.rows.push_back({branch.move, std::to_string(branch.count),
                            std::to_string(branch.finished),
                            score ? fmt::format("{:.0f}%", 100 * *score) : "-"});
    }
    out +=
        fmt::format("{}, {}: {}\n{}\n", state.game().shown_name(), rules_text(state),
                    trn("{count} game at {position}", "{count} games at {position}", book.games,
                        {{"position", state.text()}}),
                    book.branches.empty() ? tr("None went on from there.") + "\n" : table.text());
  }
  return out;
}

std::string explorer_json(const Explorer& explorer) {
  std::string out;
  for (const Explorer::Book& book : explorer.books()) {
    JsonWriter json(out);
    json.begin_object()
        .field("game", book.state->game().id)
        .field("rules", rules_text(*book.state))
        .field("position", book.state->text())
        .field("seat", book.state->seat() + 1)
        .field("games", book.games);
    json.key("moves").begin_array();
    for (const Explorer::Branch& branch : book.by_popularity()) {
      json.begin_object().field("move", branch.move).field("count", branch.count);
      json.field("finished", branch.finished).field("score", branch.score()).end_object();
    }
    json.end_array().end_object();
    out += '\n';
  }
  return out;
}

}  // namespace kavade
