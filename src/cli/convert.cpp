#include "cli/destination.hpp"
#include "notation/record_writer.hpp"
#include "study/page_writer.hpp"
#include "system/failure.hpp"

namespace kavade {
namespace {

Exit convert_to_page(const Arguments& arguments, const Defaults& defaults) {
  Destination destination(arguments);
  PageWriter page([&](std::string_view text) { destination.write(text); });
  const bool all_were_read =
      read_inputs(arguments.operands, defaults, Detail::record, [&](const Entry& entry) {
        destination.account_for(entry, true);
        if (entry.is_game()) page.write(StudyGame::from(entry));
      });
  page.finish();
  return destination.finish(all_were_read, page.games_written());
}

Exit run_convert(const Arguments& arguments) {
  arguments.require("--to");
  const Defaults defaults = defaults_from(arguments);
  if (arguments.text("--to") == "html") {
    for (const std::string& operand : arguments.operands) {
      if (!is_same_file(operand, arguments.text("--output"))) continue;
      throw Failure("a page cannot be read back as a record, so it will not replace " + operand);
    }
    return convert_to_page(arguments, defaults);
  }
  Destination destination(arguments);
  RecordWriter writer(format_for_name("." + arguments.text("--to")),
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
