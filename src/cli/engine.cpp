#include "cli/common.hpp"
#include "cli/engine_flags.hpp"
#include "rules/catalogue.hpp"
#include "ugi/server.hpp"

namespace kavade {
namespace {

Exit run_engine(const Arguments& arguments) {
  Arguments with_game = arguments;
  // A referee of ours names the game later.
  with_game.flags.insert({"--game", {std::string(all_games().front()->id)}});
  serve_engine(start_from(with_game), level_from(arguments),
               arguments.number("--seed").value_or(0));
  return Exit::done;
}

}  // namespace

Command engine_command() {
  return {
      "engine",
      "Run the built-in engine on standard input and output",
      "",
      with_game_flags({
          level_flag(
              "random, greedy, search (the default), or exact, from the table that solve makes"),
          {"--seed", "N", "Seed for its random choices (default 0)"},
      }),
      "kavade engine --game talluka --level greedy",
      run_engine};
}

}  // namespace kavade
