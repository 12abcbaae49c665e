#include "cli/destination.hpp"
#include "cli/page.hpp"
#include "render/game_reports.hpp"

namespace kavade {
namespace {

Exit write_decisions(const Arguments& arguments, const Defaults& defaults) {
  OneWayDestination destination(arguments.text("--output", "-"), defaults, "training data");
  uint64_t games = 0;
  const bool all_were_read =
      read_inputs(arguments.operands, defaults, Detail::record, [&](const ParsedGame& parsed) {
        destination.refuse_to_replace(parsed);
        destination.account_for(parsed, parsed.reading.is_valid());
        if (!parsed.is_valid_game()) return;
        ++games;
        destination.write(decisions_text(parsed.reading.record));
      });
  return destination.finish(all_were_read, games);
}

Exit run_convert(const Arguments& arguments) {
  arguments.require("--to");
  const Defaults defaults = defaults_from(arguments);
  if (arguments.text("--to") == "html") return write_page(arguments, defaults);
  if (arguments.text("--to") == "decisions") return write_decisions(arguments, defaults);
  Destination destination(arguments.text("--output", "-"), defaults);
  RecordWriter& writer = destination.records(format_for_name("." + arguments.text("--to")));
  return destination.finish(
      read_inputs(arguments.operands, defaults, Detail::record, [&](const ParsedGame& parsed) {
        destination.account_for(parsed, writer.write_or_copy(parsed));
      }));
}

}  // namespace

Command convert_command() {
  return {"convert",
          "Convert between KGN, JSON and JSON Lines, or to a page or training data",
          "FILE...",
          with_record_flags({
              {"--to",
               "FORMAT",
               "json, jsonl, kgn, html or decisions",
               {"json", "jsonl", "kgn", "html", "decisions"}},
              output_flag("Write to this file, which may be an input"),
          }),
          "kavade convert round1.kgn --to jsonl -o round1.jsonl",
          run_convert};
}

}  // namespace kavade
