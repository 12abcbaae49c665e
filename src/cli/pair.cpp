#include <fmt/format.h>

#include <filesystem>

#include "cli/event_flags.hpp"
#include "notation/record_writer.hpp"
#include "render/round_page.hpp"
#include "system/failure.hpp"
#include "system/replacement.hpp"
#include "text/unicode.hpp"
#include "tournament/pairing/next_round.hpp"

namespace kavade {
namespace {

/// An event's folder is empty before its first round.
bool is_empty_folder(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_directory(path, error) && std::filesystem::is_empty(path, error);
}

RoundRequest request_from(const Arguments& arguments) {
  RoundRequest request{.game = defaults_from(arguments).game,
                       .event = printable(trim(arguments.text("--event"))),
                       .seed = arguments.number("--seed").value_or(0)};
  if (arguments.has("--rules")) request.rules = arguments.text("--rules");
  if (arguments.has("--setup")) request.setup = arguments.text("--setup");
  return request;
}

Exit run_pair(const Arguments& arguments) {
  arguments.require("--entries");
  const RoundRequest request = request_from(arguments);
  Arguments earlier = arguments;
  std::erase_if(earlier.operands, is_empty_folder);
  const std::string path = arguments.text("--output", "-");
  Replacement file(path);
  if (file.replaces_a_file())
    throw Failure(path + " is there already, and a round replaces nothing");

  Tournament tournament(tournament_settings_from(arguments));
  const InputStatus status = read_tournament(earlier, tournament);
  if (const Exit exit = status.exit(false); exit != Exit::done) {
    remark("no round is paired, since part of the earlier ones could not be read");
    return exit;
  }
  const NextRound next = value_or_throw(pair_next_round(tournament, request));
  for (const std::string& line : next.remarks) remark(line);
  if (next.games.empty()) return next.is_blocked ? Exit::fault_found : Exit::done;

  const auto write = [&](std::string_view text) { file.output().write_untrusted(text); };
  if (arguments.has("--html")) {
    write(round_page(next.games));
  } else {
    RecordWriter writer(format_for_name(path), write);
    for (const Record& game : next.games) writer.write(game);
    writer.finish();
  }
  file.commit();
  if (file.is_staged())
    remark(fmt::format("round {} is in {}", next.games.front().tag("Round"), path));
  return Exit::done;
}

}  // namespace

Command pair_command() {
  return {"pair",
          "Pair an event's next round, from its entry list and the rounds so far",
          "[FILE...]",
          with_game_flags(with_event_flags({
              {"--event", "NAME", "The event's name"},
              {"--seed", "N", "Seed for what nothing else decides (default 0)"},
              {"--html", "", "Write lists and blank score sheets to print, instead of KGN"},
              output_flag("Write to this file, which must be new"),
          })),
          "kavade pair rounds/ --entries entries.csv --game teen-goti -o rounds/round1.kgn",
          run_pair};
}

}  // namespace kavade
