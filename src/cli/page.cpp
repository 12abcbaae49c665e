#include "cli/page.hpp"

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

Exit run_page(const Arguments& arguments) { return write_page(arguments, {}); }

}  // namespace

Exit write_page(const Arguments& arguments, const Defaults& defaults) {
  if (!PageWriter::is_built_in()) {
    throw Failure(
        "this build has no page, since it was made without clang for WebAssembly; "
        "samples/run installs that, and builds it again");
  }
  const std::string path = arguments.text("--output", "-");
  const Failure refusal("a page cannot be read back as a record, so it will not replace " + path);
  if (holds_records(path)) throw Failure(refusal);
  Destination destination(path, defaults);
  PageWriter page([&](std::string_view text) { destination.write(text); });
  const bool all_were_read =
      read_inputs(arguments.operands, defaults, Detail::record, [&](const Entry& entry) {
        if (destination.would_replace(entry)) throw Failure(refusal);
        destination.account_for(entry, true);
        if (entry.is_game()) page.write(entry);
      });
  if (arguments.operands.empty() || page.games_written() > 0) page.finish();
  return destination.finish(all_were_read, page.games_written());
}

Command page_command() {
  return {"page",
          "Write the page that plays, records, checks and studies games on any phone",
          "",
          {output_flag("Write to this file")},
          "kavade page -o kavade.html",
          run_page};
}

}  // namespace kavade
