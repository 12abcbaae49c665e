#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/engine_flags.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"
#include "ugi/checkup.hpp"

namespace kavade {
namespace {

Exit run_check_engine(const Arguments& arguments) {
  const StatePtr start = start_from(arguments);
  if (start->is_over()) throw Failure("the game is already over in that position");
  catch_interrupts();
  Output out = Output::standard();
  const Style style = out.style();
  const bool passed = check_engine(
      engines_from(arguments, arguments.operands)[0], *start, [&](const CheckupStep& step) {
        const std::array labels{style.green("ok  "), style.yellow("note"), style.red("FAIL")};
        out.write(fmt::format("{}  {}\n", labels[static_cast<size_t>(step.outcome)], step.name));
        if (step.outcome != CheckupStep::Outcome::passed) {
          out.write(
              fmt::format("      expected: {}\n      but it {}\n", step.expected, step.problem));
        }
        out.flush();
      });
  out.write(passed ? "The engine follows the protocol.\n"
                   : "Later steps were not tried. The protocol is in kavade-protocol(7).\n");
  out.flush();
  return exit_for(true, !passed);
}

}  // namespace

Command check_engine_command() {
  return {"check-engine",
          "Try an engine against the protocol, step by step",
          "CMD",
          with_game_flags({option_flag()}),
          "kavade check-engine \"python3 my_engine.py\" --game chowka-bara",
          run_check_engine};
}

}  // namespace kavade
