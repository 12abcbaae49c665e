#include <fmt/format.h>

#include <utility>

#include "cli/common.hpp"
#include "cli/sprt_flags.hpp"
#include "referee/saved_match.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

Exit run_score(const Arguments& arguments) {
  const std::optional<Sprt> sprt = sprt_from(arguments);
  SavedMatch match;
  uint64_t repeats = 0;
  bool found_fault = false;
  // A match that is running may be half-way through writing a file's last game, which is no fault.
  std::string unfinished;
  std::string last_file;
  const bool all_were_read =
      read_inputs(arguments.operands, {}, Detail::record, [&](const ParsedGame& parsed) {
        const bool is_whole =
            parsed.is_valid_game() &&
            (parsed.format != Format::kgn || !parsed.reading.main_line.closing_result.empty());
        if (!parsed.is_game() && parsed.reading.is_valid()) return;
        if (std::exchange(last_file, parsed.origin.file) == parsed.origin.file &&
            !unfinished.empty() && parsed.is_game()) {
          remark(unfinished + " is damaged, and is left out; see kavade validate");
          found_fault = true;
        }
        const std::string where =
            fmt::format("{}: game {}", parsed.origin.file, parsed.origin.number);
        unfinished = is_whole ? "" : where;
        if (is_whole && !match.add(parsed.reading.record, where)) ++repeats;
      });
  if (!unfinished.empty() && !match.is_empty())
    remark(unfinished + " is not whole, and is left out");
  if (repeats > 0) remark("left out " + counted(repeats, "game") + " given twice");
  if (match.is_empty()) {
    remark("there is no finished game of a match here");
    return exit_for(all_were_read, true);
  }
  const auto [heading, board] = match.score(sprt);
  Output out = Output::standard();
  out.write(arguments.has("--json") ? match_report_json(heading, board)
                                    : match_report_text(heading, board));
  out.flush();
  return exit_for(all_were_read, found_fault);
}

}  // namespace

Command score_command() {
  return {"score",
          "Report on a match that is saved or still running",
          "FILE...",
          with_sprt_flags({json_flag("Print the score as one JSON object")}),
          "kavade score part1.kgn part2.kgn --sprt 0,5",
          run_score};
}

}  // namespace kavade
