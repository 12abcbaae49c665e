#include "cli/page.hpp"

#include "cli/destination.hpp"
#include "page/page_writer.hpp"
#include "system/failure.hpp"

namespace kavade {
namespace {

Exit run_page(const Arguments& arguments) { return write_page(arguments, {}); }

}  // namespace

Exit write_page(const Arguments& arguments, const Defaults& defaults) {
  if (!PageWriter::is_built_in()) {
    throw Failure(
        "this build has no page, since it was made without clang for WebAssembly; "
        "samples/run installs that, and builds it again");
  }
  OneWayDestination destination(arguments.text("--output", "-"), defaults, "a page");
  PageWriter page([&](std::string_view text) { destination.write(text); });
  const bool all_were_read =
      read_inputs(arguments.operands, defaults, Detail::record, [&](const ParsedGame& parsed) {
        destination.refuse_to_replace(parsed);
        destination.account_for(parsed, true);
        if (parsed.is_game()) page.write(parsed);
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
