#include "cli/destination.hpp"
#include "notation/record_writer.hpp"

namespace kavade {
namespace {

Format format_named(const std::string& name) {
  if (name == "kgn") return Format::kgn;
  return name == "json" ? Format::json : Format::jsonl;
}

Exit run_convert(const Arguments& arguments) {
  arguments.require("--to");
  const Defaults defaults = defaults_from(arguments);
  Destination destination(arguments);
  RecordWriter writer(format_named(arguments.text("--to")),
                      [&](std::string_view text) { destination.write(text); });
  const bool all_were_read = read_inputs(
      arguments.operands, defaults, Detail::record,
      [&](const Entry& entry) { destination.account_for(entry, writer.write_or_copy(entry)); });
  if (all_were_read || writer.games_written() > 0) writer.finish();
  return destination.finish(all_were_read, writer.games_written());
}

}  // namespace

Command convert_command() {
  return {"convert",
          "Convert between KGN, JSON and JSON Lines",
          "FILE...",
          with_record_flags({
              {"--to", "FORMAT", "json, jsonl or kgn", {"json", "jsonl", "kgn"}},
              output_flag("Write to this file, which may be an input"),
          }),
          "kavade convert round1.kgn --to jsonl -o round1.jsonl",
          run_convert};
}

}  // namespace kavade
