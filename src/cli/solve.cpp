#include <fmt/format.h>

#include "cli/common.hpp"
#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "tables/table_file.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

TablePtr sound_table(const State& start) {
  try {
    return open_table(start);
  } catch (const Failure& failure) {
    remark(std::string(failure.what()) + "; making it again");
    return nullptr;
  }
}

Exit run_solve(const Arguments& arguments) {
  const StatePtr start = start_from(arguments);
  const size_t jobs = arguments.number("--jobs", 1, 1024).value_or(usable_cores());
  const GameInfo& game = start->game();
  Output out = Output::standard();
  if (game.is_small) {
    out.write(fmt::format("{} needs no table: its values are always exact.\n", game.name));
    out.flush();
    return Exit::done;
  }
  if (!can_have_table(*start))
    throw Failure(fmt::format("{} is too large to solve; only singhasan has tables", game.name));
  TablePtr table = sound_table(*start);
  const bool was_there = table != nullptr;
  if (!was_there) {
    catch_interrupts();
    make_table(*start, jobs);
    table = open_table(*start);
    if (!table) throw Failure(table_path(*start) + " was removed as soon as it was written");
  }
  out.write(fmt::format("{}, {}: with best play, {} expects {:.5f}.\n{} {}\n", game.name,
                        rules_text(*start), start->seat_name(), table->expected_scores(*start)[0],
                        was_there ? "The table was already in" : "The table is in",
                        printable(table_path(*start))));
  out.flush();
  return Exit::done;
}

}  // namespace

Command solve_command() {
  std::vector<Flag> flags = with_game_flags(
      {{"--jobs", "N", "Use this many threads (default: one for each core)", {}, 'j'}});
  std::erase_if(flags, [](const Flag& flag) { return flag.name == "--setup"; });
  return {"solve",
          "Solve Singhasan Sangram, so that advice on it is exact",
          "",
          flags,
          "kavade solve --game singhasan",
          run_solve};
}

}  // namespace kavade
