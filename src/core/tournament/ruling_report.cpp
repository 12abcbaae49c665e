#include "tournament/ruling_report.hpp"

#include <fmt/format.h>

#include "search/appraiser.hpp"
#include "text/json_writer.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

void write_evaluation(JsonWriter& json, const State& state, const Advice& advice) {
  const Outlook& outlook = advice.outlook.value();
  json.begin_object()
      .field("scores", std::vector(outlook.begin(), outlook.begin() + state.seats()))
      .field_or_null("best", advice.line.empty() ? "" : state.action_text(advice.line.front()))
      .field("certainty", advice.proven ? "proven" : "estimate")
      .end_object();
}

}  // namespace

std::optional<Advice> evaluate_unfinished(const Record& record, const Ruling& ruling,
                                          Adviser& adviser) {
  if (!ruling.readable || ruling.result) return std::nullopt;
  GameFeed game(*record.start, actions_of(record.main));
  return Appraiser(adviser, *record.start).appraise(game);
}

std::string evaluation_text(const State& state, const Advice& advice) {
  std::vector<std::string> scores(state.seats());
  for (int seat = 0; seat < state.seats(); ++seat) {
    scores[seat] =
        fmt::format("{} {:.0f}%", state.game().seat_name(seat), 100 * advice.outlook.value()[seat]);
  }
  return fmt::format(
      "  engine's view, no part of the ruling: {} ({}){}\n", join(scores, ", "),
      advice.proven ? "exact: proven, with best play" : "an estimate",
      advice.line.empty() ? "" : "; it would play " + state.action_text(advice.line.front()));
}

std::string ruling_json(const GamePlace& place, const Ruling& ruling,
                        const std::optional<Advice>& advice) {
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
  json.field_if_any("ruling", ruling.directors);
  if (advice) write_evaluation(json.key("evaluation"), *ruling.position, *advice);
  json.end_object();
  return out + "\n";
}

std::string ruling_text(const GamePlace& place, const Record& record, const Ruling& ruling,
                        Style style) {
  std::string heading = fmt::format("{}: game {}", place.file, place.number);
  if (record.start) heading += fmt::format(", {}, {}", record.start->game().name, record.pairing());
  std::string verdict = ruling.readable ? result_text(ruling.result) : "no ruling";
  if (ruling.termination > Termination::normal) {
    verdict += fmt::format(" ({})", name_of(ruling.termination));
  }
  std::string out = fmt::format("{}\n  {}: {}\n", printable(heading), style.bold(verdict),
                                printable(ruling.reason));
  if (ruling.readable && ruling.overrules_claim()) {
    out += "  " + style.red("the record claims " + printable(ruling.claimed.substr(0, 40))) + "\n";
  }
  if (!ruling.directors.empty())
    out += "  the director's Ruling, which standings count: " +
           style.bold(printable(ruling.directors)) + "\n";
  return out;
}

}  // namespace kavade
