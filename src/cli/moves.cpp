#include <fmt/format.h>

#include "analysis/evaluator.hpp"
#include "cli/common.hpp"
#include "cli/engine_flags.hpp"
#include "notation/kgn/movetext.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

std::string values_text(const Arguments& arguments, const State& start,
                        const std::vector<Action>& actions) {
  if (arguments.has("--engine")) catch_interrupts();
  const auto engine = adviser_from(arguments);
  Evaluator evaluator(*engine, start);
  GameInProgress game(start, actions);
  std::string text;
  for (const auto& [action, score, is_exact] : action_values(evaluator, game)) {
    text += fmt::format("{} {:.5f} {}\n", game.state().action_text(action), score,
                        is_exact ? "exact" : "estimate");
  }
  return text;
}

Exit run_moves(const Arguments& arguments) {
  arguments.allow_one_of({"--evaluate", "--perft"});
  arguments.allow_one_of({"--evaluate", "--show-position"});
  for (const Flag& flag : with_adviser_flags({})) {
    if (arguments.has(flag.name)) arguments.require("--evaluate");
  }
  arguments.allow_one_of({"--position", "--setup"});
  const StatePtr start = start_from(arguments, arguments.has("--setup") ? "--setup" : "--position");
  const StatePtr state = start->clone();
  const auto depth = arguments.number("--perft", 0, 64);
  const TypedActions typed = read_typed_actions(*state, join(arguments.operands, " "));
  if (typed.error) {
    remark(one_line_text(*typed.error));
    return Exit::fault_found;
  }
  for (const Action action : typed.actions) state->apply(action);

  Output out = Output::standard();
  if (depth) {
    out.write(fmt::format("{}\n", state->perft(static_cast<int>(*depth))));
  } else if (arguments.has("--show-position")) {
    out.write(state->text() + "\n");
  } else if (state->is_over()) {
    remark(fmt::format("the game is over: {} ({})", state->ending(), state->standing().text()));
  } else if (arguments.has("--evaluate")) {
    out.write(asking_engine([&] { return values_text(arguments, *start, typed.actions); }));
  } else {
    out.write(join(state->legal_texts(), "\n") + "\n");
  }
  out.flush();
  return Exit::done;
}

}  // namespace

Command moves_command() {
  return {"moves",
          "List the legal actions, after any that are given",
          "[ACTION...]",
          with_game_flags(
              with_adviser_flags(
                  {{"--setup", "P", "The same as --position"},
                   {"--perft", "DEPTH", "Count the action sequences of this length instead"},
                   {"--show-position", "", "Print the position instead"},
                   {"--evaluate", "", "Give the mover's expected score after each, best first"}}),
              "--position"),
          "kavade moves --game chowka-bara 4,2: c1-e3",
          run_moves};
}

}  // namespace kavade
