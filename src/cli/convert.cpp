#include <algorithm>

#include "cli/destination.hpp"
#include "page/page_writer.hpp"
#include "system/failure.hpp"

namespace kavade {
namespace {

bool holds_records(const std::string& path) {
  if (descriptor_named(path) || !FileVersion::of(path).exists() || !is_regular_file(path))
    return false;
  FileSource file(path);
  BatchSource batches(path, file);
  Batch batch;
  return batches.next(batch) &&
         !lower_case(trim(batch.text).substr(0, 9)).starts_with("<!doctype") &&
         std::ranges::any_of(batch.games, &GameText::is_game);
}

Exit convert_to_page(const Arguments& arguments, const Defaults& defaults) {
  const std::string path = arguments.text("--output", "-");
  const Failure refusal("a page cannot be read back as a record, so it will not replace " + path);
  if (holds_records(path)) throw Failure(refusal);
  Destination destination(path, defaults);
  PageWriter page([&](std::string_view text) { destination.write(text); });
  const bool all_were_read =
      read_inputs(arguments.operands, defaults, Detail::record, [&](const Entry& entry) {
        if (destination.would_replace(entry)) throw Failure(refusal);
        destination.account_for(entry, true);
        if (entry.is_game()) page.write(StudyGame::from(entry));
      });
  page.finish();
  return destination.finish(all_were_read, page.games_written());
}

Exit run_convert(const Arguments& arguments) {
  arguments.require("--to");
  const Defaults defaults = defaults_from(arguments);
  if (arguments.text("--to") == "html") return convert_to_page(arguments, defaults);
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
