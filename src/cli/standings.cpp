#include <fmt/format.h>

#include "cli/event_flags.hpp"
#include "render/standings_report.hpp"
#include "system/failure.hpp"
#include "system/machine.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::optional<size_t> column_from(const Arguments& arguments,
                                  const std::optional<EntryList>& list) {
  if (!arguments.has("--by")) return std::nullopt;
  if (!list) throw Failure("--by names a column of the entry list, so --entries is required");
  if (const auto column = list->find_column(arguments.text("--by"))) return column;
  throw Failure(fmt::format("--by cannot take {}: the list's own columns are {}",
                            in_quotes(arguments.text("--by")),
                            list->columns.empty() ? "none" : join_list(list->columns, "and")));
}

void remark_on_field(const Tournament& tournament) {
  const TournamentSettings& settings = tournament.settings();
  for (const std::string& line : tournament.unlisted_names()) remark("warning: " + line);
  for (const auto& [game, division] : tournament.divisions()) {
    if (!settings.shares_points && !tournament.scoring_of(*division).shares_points &&
        division->crosstable().has_tables_of_two_sizes()) {
      remark(
          fmt::format("{} has tables of different sizes, and a larger one gives more points; "
                      "with --points share a win is 1 at each",
                      game->name));
    }
  }
}

std::string report_for(const Arguments& arguments, const Tournament& tournament,
                       const StandingsViews& views) {
  if (arguments.has("--html")) return standings_page(tournament, views, today());
  if (!arguments.has("--json") && !arguments.has("--csv") && !arguments.has("--excel"))
    return standings_text(tournament, views);
  for (const std::string& line : left_out_lines(tournament)) remark("left out " + line);
  if (arguments.has("--json")) return standings_json(tournament, views);
  for (const std::string& line : ruling_lines(tournament)) remark("ruling on " + line);
  const Table sheet = standings_sheet(tournament, views);
  return arguments.has("--excel") ? sheet.excel_csv() : sheet.csv();
}

Exit run_standings(const Arguments& arguments) {
  arguments.allow_one_of({"--json", "--csv", "--html"});
  arguments.allow_one_of({"--json", "--excel", "--html"});
  Tournament tournament(tournament_settings_from(arguments));
  const auto by_column = column_from(arguments, tournament.settings().entries);
  const InputStatus status = read_tournament(arguments, tournament);
  remark_on_field(tournament);
  Output out = Output::standard();
  out.write(report_for(arguments, tournament, standings_views(tournament, by_column)));
  out.flush();
  return status.exit(tournament.found_fault());
}

}  // namespace

Command standings_command() {
  return {"standings",
          "Rank the players of each game, with tie-breaks, a crosstable and ratings",
          "FILE...",
          with_record_flags(with_event_flags({
              json_flag("One JSON object for each table"),
              {"--csv", "", "One row for each player of each table"},
              {"--excel", "", "The same, with a byte-order mark and CRLF, for a spreadsheet"},
              {"--html", "", "A page to publish"},
              {"--tie-breaks", "LIST",
               "Of de, buchholz, buchholz-cut1, sb and wins (default: de,buchholz,sb)"},
              {"--points",
               "HOW",
               "table, as the results give them, or share: a win is 1 at a table of any size",
               {"table", "share"}},
              {"--by", "COLUMN", "A table for each value of this column of the entry list"},
          })),
          "kavade standings sheets/ --html > standings.html",
          run_standings};
}

}  // namespace kavade
