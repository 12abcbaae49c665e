#include <fmt/core.h>

#include "cli/common.hpp"
#include "cli/engine_flags.hpp"
#include "record/ruling.hpp"
#include "study/appraiser.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"
#include "text/json_writer.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The engine's view of a game that the ruling leaves unfinished.
std::optional<Advice> evaluate(const Record& record, const Ruling& ruling, Adviser& adviser) {
  if (!ruling.readable || ruling.result) return std::nullopt;
  GameFeed game(*record.start);
  for (const Node& node : record.main) game.advance(node.action);
  try {
    return Appraiser(adviser, *record.start).appraise(game);
  } catch (const EngineFault& fault) {
    throw Failure(std::string("the engine ") + fault.what());
  }
}

void write_evaluation(JsonWriter& json, const State& state, const Advice& advice) {
  const Outlook& outlook = advice.outlook.value();
  json.begin_object()
      .field("scores", std::vector(outlook.begin(), outlook.begin() + state.seats()))
      .field_or_null("best", advice.line.empty() ? "" : state.action_text(advice.line.front()))
      .field("certainty", advice.proven ? "proven" : "estimate")
      .end_object();
}

std::string evaluation_text(const State& state, const Advice& advice) {
  std::vector<std::string> scores(state.seats());
  for (int seat = 0; seat < state.seats(); ++seat) {
    scores[seat] =
        fmt::format("{} {:.0f}%", state.game().seat_name(seat), 100 * advice.outlook.value()[seat]);
  }
  return fmt::format(
      "  engine's view, no part of the ruling: {} ({}){}\n", join(scores, ", "),
      advice.proven ? "proven, with best play" : "an estimate",
      advice.line.empty() ? "" : "; it would play " + state.action_text(advice.line.front()));
}

std::string ruling_json(const Entry& entry, const Ruling& ruling,
                        const std::optional<Advice>& advice) {
  std::string out;
  JsonWriter json(out);
  json.begin_object()
      .field("file", entry.origin.file)
      .field("number", entry.origin.number)
      .field_or_null("result", ruling.readable ? result_text(ruling.result) : "")
      .field_or_null("termination", name_of(ruling.termination))
      .field("reason", ruling.reason)
      .field_or_null("position", ruling.position ? ruling.position->text() : "")
      .field_or_null("claimed", ruling.claimed)
      .field("offender", ruling.offender ? std::optional(*ruling.offender + 1) : std::nullopt);
  if (advice) write_evaluation(json.key("evaluation"), *ruling.position, *advice);
  json.end_object();
  return out + "\n";
}

std::string ruling_text(const Entry& entry, const Ruling& ruling, Style style) {
  const Record& record = entry.reading.record;
  std::string heading = fmt::format("{}: game {}", entry.origin.file, entry.origin.number);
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
  return out;
}

Exit run_adjudicate(const Arguments& arguments) {
  const IllegalAction illegal = illegal_action_from(arguments);
  Output out = Output::standard();
  const Style style = out.style();
  const bool json = arguments.has("--json");
  const auto adviser = arguments.has("--evaluate") ? adviser_from(arguments) : nullptr;
  if (arguments.has("--engine")) {
    arguments.require("--evaluate");
    catch_interrupts();
  }
  bool found_fault = false;
  const InputStatus status = read_games(arguments, [&](const Entry& entry) {
    const Ruling ruling = adjudicate(entry.reading, illegal);
    found_fault |= ruling.finds_fault();
    const auto advice = adviser ? evaluate(entry.reading.record, ruling, *adviser) : std::nullopt;
    out.write(json ? ruling_json(entry, ruling, advice) : ruling_text(entry, ruling, style));
    if (advice && !json) out.write(evaluation_text(*ruling.position, *advice));
  });
  out.flush();
  return status.exit(found_fault);
}

}  // namespace

Command adjudicate_command() {
  return {"adjudicate",
          "Rule on each game from its actions, whatever result it claims",
          "FILE...",
          with_record_flags(with_limit_flags(
              {
                  json_flag("One JSON object for each game"),
                  illegal_flag(),
                  {"--evaluate", "", "Add an engine's view of each unfinished game"},
                  {"--engine", "CMD", "Ask this engine instead of the built-in one"},
              },
              usual_adviser_limit)),
          "kavade adjudicate --illegal forfeit round1.kgn",
          run_adjudicate};
}

}  // namespace kavade
