#include "analysis/puzzles.hpp"

#include <fmt/format.h>

#include "cli/destination.hpp"
#include "cli/engine_flags.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

Exit run_puzzles(const Arguments& arguments) {
  const auto engine = adviser_from(arguments);
  if (arguments.has("--engine")) catch_interrupts();
  const std::string path = arguments.text("--output", "-");
  Destination destination(path, {});
  RecordWriter& writer = destination.records(format_for_name(path));
  PuzzleFinder finder(*engine);
  uint64_t games = 0;
  bool found_fault = false;
  ProgressLine progress;
  const InputStatus status = read_games(arguments, [&](const ParsedGame& parsed) {
    if (destination.would_replace(parsed))
      throw Failure(path + " holds the games; write the puzzles to another file");
    found_fault |= !parsed.reading.is_valid();
    if (!parsed.reading.is_valid()) report_findings(parsed);
    if (!parsed.reading.record.start) return;
    ++games;
    const std::string source =
        printable(fmt::format("{}, game {}", parsed.origin.file, parsed.origin.number));
    if (progress.is_due()) progress.show(source);
    const auto puzzles =
        asking_engine([&] { return finder.puzzles_in(parsed.reading.record, source); });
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
