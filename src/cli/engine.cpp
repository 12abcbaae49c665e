#include <algorithm>

#include "cli/common.hpp"
#include "engine/server.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

Exit run_engine(const Arguments& arguments) {
  Arguments with_game = arguments;
  // A referee of ours names the game later.
  with_game.flags.insert({"--game", {std::string(all_games().front()->id)}});
  const auto* level = std::ranges::find(level_names, arguments.text("--level", "search"));
  serve_engine(start_from(with_game), static_cast<Level>(level - level_names.begin()),
               arguments.number("--seed").value_or(0));
  return Exit::done;
}

}  // namespace

Command engine_command() {
  return {"engine",
          "Run the built-in engine on standard input and output",
          "",
          with_game_flags({
              {"--level",
               "LEVEL",
               "random, greedy or search (the default)",
               {level_names.begin(), level_names.end()}},
              {"--seed", "N", "Seed for its random choices (default 0)"},
          }),
          "kavade engine --game talluka --level greedy",
          run_engine};
}

}  // namespace kavade
