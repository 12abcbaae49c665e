#include "search/puzzles.hpp"

#include <fmt/format.h>

#include "cli/destination.hpp"
#include "cli/engine_flags.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/progress.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

Exit run_puzzles(const Arguments& arguments) {
  const auto adviser = adviser_from(arguments);
  if (arguments.has("--engine")) catch_interrupts();
  const std::string path = arguments.text("--output", "-");
  Destination destination(path, {});
  RecordWriter& writer = destination.records(format_for_name(path));
  PuzzleFinder finder(*adviser);
  uint64_t games = 0;
  bool found_fault = false;
  ProgressLine progress;
  const InputStatus status = read_games(arguments, [&](const Entry& entry) {
    if (destination.would_replace(entry))
      throw Failure(path + " holds the games; write the puzzles to another file");
    found_fault |= !entry.reading.is_valid();
    if (!entry.reading.is_valid()) report_findings(entry);
    if (!entry.reading.record.start) return;
    ++games;
    const std::string source =
        printable(fmt::format("{}, game {}", entry.origin.file, entry.origin.number));
    if (progress.is_due()) progress.show(source);
    const auto puzzles =
        asking_engine([&] { return finder.puzzles_in(entry.reading.record, source); });
    progress.clear();
    for (const Record& puzzle : puzzles) writer.write(puzzle);
  });
  const uint64_t found = writer.games_written();
  const Exit exit = destination.finish(status.all_were_read);
  remark(fmt::format("{} in {}", counted(found, "puzzle"), counted(games, "game")));
  return std::max(exit, status.exit(found_fault));
}

}  // namespace

Command puzzles_command() {
  return {"puzzles",
          "Collect the positions where a player missed a move that is clearly the best",
          "FILE...",
          with_record_flags(with_adviser_flags({output_flag("Write the puzzles here")})),
          "kavade puzzles round1.kgn -o puzzles.kgn",
          run_puzzles};
}

}  // namespace kavade
