#include "cli/destination.hpp"
#include "cli/page.hpp"

namespace kavade {
namespace {

Exit run_convert(const Arguments& arguments) {
  arguments.require("--to");
  const Defaults defaults = defaults_from(arguments);
  if (arguments.text("--to") == "html") return write_page(arguments, defaults);
  Destination destination(arguments.text("--output", "-"), defaults);
  RecordWriter& writer = destination.records(format_for_name("." + arguments.text("--to")));
  return destination.finish(read_inputs(
      arguments.operands, defaults, Detail::record,
      [&](const Entry& entry) { destination.account_for(entry, writer.write_or_copy(entry)); }));
}

}  // namespace

Command convert_command() {
  return {"convert",
          "Convert between KGN, JSON and JSON Lines, or to a study page",
          "FILE...",
          with_record_flags({
              {"--to", "FORMAT", "json, jsonl, kgn or html", {"json", "jsonl", "kgn", "html"}},
              output_flag("Write to this file, which may be an input"),
          }),
          "kavade convert round1.kgn --to jsonl -o round1.jsonl",
          run_convert};
}

}  // namespace kavade
