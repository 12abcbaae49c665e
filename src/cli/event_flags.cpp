#include "cli/event_flags.hpp"

#include "system/failure.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"

namespace kavade {

std::vector<Flag> with_event_flags(std::vector<Flag> flags) {
  flags.push_back({"--entries", "FILE", "The entry list: a table, or one name a line"});
  flags.push_back({"--system",
                   "S",
                   "swiss, round-robin or knockout (default: the games' System tag)",
                   {system_names.begin(), system_names.end()}});
  flags.push_back(illegal_flag());
  return flags;
}

TournamentSettings tournament_settings_from(const Arguments& arguments) {
  TournamentSettings settings{.illegal = illegal_action_from(arguments),
                              .system = system_named(arguments.text("--system"))};
  if (arguments.has("--entries")) {
    FileSource bytes(arguments.text("--entries"));
    settings.entries = value_or_throw(EntryList::read(arguments.text("--entries"), bytes));
  }
  if (arguments.has("--tie-breaks"))
    settings.tie_breaks = value_or_throw(parse_tie_breaks(arguments.text("--tie-breaks")));
  if (arguments.has("--points")) settings.shares_points = arguments.text("--points") == "share";
  return settings;
}

InputStatus read_tournament(const Arguments& arguments, Tournament& tournament) {
  const InputStatus status =
      read_games(arguments, [&](const ParsedGame& parsed) { tournament.add(parsed); });
  for (const std::string& warning : tournament.warnings()) remark("warning: " + printable(warning));
  return status;
}

}  // namespace kavade
