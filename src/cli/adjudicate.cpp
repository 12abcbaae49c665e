#include "cli/common.hpp"
#include "cli/engine_flags.hpp"
#include "render/game_reports.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

Exit run_adjudicate(const Arguments& arguments) {
  const IllegalAction illegal = illegal_action_from(arguments);
  Output out = Output::standard();
  const Style style = out.style();
  const bool json = arguments.has("--json");
  const auto engine = arguments.has("--evaluate") ? adviser_from(arguments) : nullptr;
  if (arguments.has("--engine") || arguments.has("--option")) {
    arguments.require("--evaluate");
    catch_interrupts();
  }
  bool found_fault = false;
  const InputStatus status = read_games(arguments, [&](const ParsedGame& parsed) {
    const Ruling ruling = adjudicate(parsed.reading, illegal);
    found_fault |= ruling.finds_fault();
    const auto evaluation = asking_engine([&] {
      return engine ? evaluate_unfinished(parsed.reading.record, ruling, *engine) : std::nullopt;
    });
    out.write(json ? ruling_json(parsed.origin, ruling, evaluation)
                   : ruling_text(parsed.origin, parsed.reading.record, ruling, style));
    if (evaluation && !json) out.write(evaluation_text(*ruling.position, *evaluation));
  });
  out.flush();
  return status.exit(found_fault);
}

}  // namespace

Command adjudicate_command() {
  return {"adjudicate",
          "Rule on each game from its actions, whatever result it claims",
          "FILE...",
          with_record_flags(with_adviser_flags({
              json_flag("One JSON object for each game"),
              illegal_flag(),
              {"--evaluate", "", "Add an engine's view of each unfinished game"},
          })),
          "kavade adjudicate --illegal forfeit round1.kgn",
          run_adjudicate};
}

}  // namespace kavade
