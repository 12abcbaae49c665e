#include <fmt/format.h>

#include "cli/common.hpp"
#include "notation/typed_actions.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

Exit run_moves(const Arguments& arguments) {
  arguments.allow_one_of({"--position", "--setup"});
  const StatePtr state = start_from(arguments, arguments.has("--setup") ? "--setup" : "--position");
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
  } else {
    out.write(join(state->legal_texts(), "\n") + "\n");
  }
  out.flush();
  return Exit::done;
}

}  // namespace

Command moves_command() {
  return {
      "moves",
      "List the legal actions, after any that are given",
      "[ACTION...]",
      with_game_flags({{"--setup", "P", "The same as --position"},
                       {"--perft", "DEPTH", "Count the action sequences of this length instead"},
                       {"--show-position", "", "Print the position instead"}},
                      "--position"),
      "kavade moves --game chowka-bara 4,2: c1-e3",
      run_moves};
}

}  // namespace kavade
