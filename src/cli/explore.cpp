#include "analysis/explorer.hpp"
#include "cli/common.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

Exit run_explore(const Arguments& arguments) {
  Explorer explorer(sought_position_from(arguments));
  uint64_t faulty = 0;
  const InputStatus status = read_games(arguments, [&](const ParsedGame& parsed) {
    faulty += parsed.reading.is_valid() ? 0 : 1;
    explorer.add(parsed.reading);
  });
  if (faulty > 0)
    remark(counted(faulty, "game") + " with an error counted only up to it; see kavade validate");
  if (explorer.is_empty())
    remark(arguments.has("--position") ? "no game reaches that position" : "no game has a move");
  Output out = Output::standard();
  out.write(arguments.has("--json") ? explorer.json() : explorer.text());
  out.flush();
  return status.exit(faulty > 0);
}

}  // namespace

Command explore_command() {
  return {"explore",
          "List the moves that games played from a position, and how they scored",
          "FILE...",
          with_record_flags({
              {"--position", "P", "The position (default: the start)"},
              json_flag("One JSON object for each game, options and position"),
          }),
          "kavade explore club/ --position \".../.g./... 2\"",
          run_explore};
}

}  // namespace kavade
