#include "cli/common.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"
#include "tournament/standings_report.hpp"

namespace kavade {
namespace {

Exit run_standings(const Arguments& arguments) {
  arguments.allow_one_of({"--json", "--csv", "--html"});
  Tournament tournament(illegal_action_from(arguments));
  const InputStatus status =
      read_games(arguments, [&](const Entry& entry) { tournament.add(entry); });
  for (const std::string& warning : tournament.warnings()) remark("warning: " + printable(warning));
  Output out = Output::standard();
  if (arguments.has("--json") || arguments.has("--csv")) {
    for (const std::string& line : left_out_lines(tournament)) remark("left out " + line);
    out.write(arguments.has("--json") ? standings_json(tournament) : standings_csv(tournament));
  } else {
    out.write(arguments.has("--html") ? standings_page(tournament) : standings_text(tournament));
  }
  out.flush();
  return status.exit(tournament.found_fault());
}

}  // namespace

Command standings_command() {
  return {"standings",
          "Rank the players of each game, with tie-breaks, a crosstable and ratings",
          "FILE...",
          with_record_flags({
              json_flag("One JSON object for each table"),
              {"--csv", "", "One row for each player of each table"},
              {"--html", "", "A page to publish"},
              illegal_flag(),
          }),
          "kavade standings sheets/ --html > standings.html",
          run_standings};
}

}  // namespace kavade
