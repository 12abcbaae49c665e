#include "cli/common.hpp"

#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

std::vector<std::string> game_ids() {
  std::vector<std::string> ids;
  for (const GameInfo* game : all_games()) ids.emplace_back(game->id);
  return ids;
}

void report(const ParsedGame& parsed, bool only_pressing) {
  if (parsed.reading.findings.empty()) return;
  const Style style = style_for(STDERR_FILENO);
  std::string text;
  for (const Finding& finding : parsed.reading.findings) {
    if (finding.is_pressing || !only_pressing) append_finding(text, finding, parsed.origin, style);
  }
  write_to_standard_error(text);
}

}  // namespace

std::vector<Flag> with_record_flags(std::vector<Flag> flags) {
  flags.push_back({"--game", "G", "The game of a record with no Game tag", game_ids()});
  flags.push_back(
      {"--rules", "RULES", "\"option=value ...\" for options that a record leaves out"});
  flags.push_back({"--setup", "P", "The starting position of a record with no Setup tag"});
  return flags;
}

std::vector<Flag> with_game_flags(const std::vector<Flag>& flags, const std::string& setup) {
  std::vector<Flag> all{{"--game", "G", join_list(game_ids(), "or"), game_ids()},
                        {"--rules", "RULES", "The game's options, as \"option=value ...\""},
                        {setup, "P", "Start from this position"}};
  all.insert(all.end(), flags.begin(), flags.end());
  return all;
}

Flag json_flag(const std::string& help) { return {"--json", "", help}; }

Flag illegal_flag() {
  return {"--illegal",
          "WHAT",
          "What an illegal action makes of a game: unfinished (the default), or a forfeit",
          {"unfinished", "forfeit"}};
}

IllegalAction illegal_action_from(const Arguments& arguments) {
  return arguments.text("--illegal") == "forfeit" ? IllegalAction::forfeits
                                                  : IllegalAction::leaves_unfinished;
}

InputStatus read_games(const Arguments& arguments, const ParsedGameVisitor& visit) {
  InputStatus status;
  status.all_were_read = read_inputs(arguments.operands, defaults_from(arguments), Detail::record,
                                     [&](const ParsedGame& parsed) {
                                       if (parsed.is_game()) {
                                         report_pressing_findings(parsed);
                                         return visit(parsed);
                                       }
                                       report_findings(parsed);
                                       status.has_other_fault |= !parsed.reading.is_valid();
                                     });
  return status;
}

Flag output_flag(const std::string& help) { return {"--output", "OUT", help, {}, 'o'}; }

Defaults defaults_from(const Arguments& arguments) {
  if (arguments.has("--game")) value_or_throw(find_game(arguments.text("--game")));
  return value_or_throw(Defaults::from(arguments.text("--game"), arguments.text("--rules"),
                                       arguments.text("--setup")));
}

StatePtr start_from(const Arguments& arguments, const std::string& setup) {
  arguments.require("--game");
  return value_or_throw(
      make_state(arguments.text("--game"), arguments.text("--rules"), arguments.text(setup)));
}

std::string sought_position_from(const Arguments& arguments) {
  std::string position = arguments.text("--position");
  value_or_throw(check_against_every_game("", position));
  if (arguments.has("--position") && position.empty()) throw Failure("--position needs a position");
  return position;
}

void report_findings(const ParsedGame& parsed) { report(parsed, false); }

void report_pressing_findings(const ParsedGame& parsed) { report(parsed, true); }

}  // namespace kavade
