#include "cli/common.hpp"

#include <algorithm>

#include "rules/catalogue.hpp"
#include "system/output.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::vector<std::string> game_ids() {
  std::vector<std::string> ids;
  for (const GameInfo* game : all_games()) ids.emplace_back(game->id);
  return ids;
}

/// With no --game, each option and the set-up must suit some game.
void check_against_every_game(const Defaults& defaults) {
  std::vector<std::string> known;
  bool setup_fits = defaults.setup.empty();
  for (const GameInfo* game : all_games()) {
    parse_options(*game, defaults.rules, Foreign::skip);
    setup_fits |= looks_like_position(*game, defaults.setup);
    for (const OptionInfo& option : game->options) known.emplace_back(option.name);
  }
  for (const std::string& name : option_names_in(defaults.rules)) {
    if (std::ranges::find(known, name) != known.end()) continue;
    throw Refusal(Code::unknown_option,
                  "no game has an option " + in_quotes(name) + did_you_mean(name, known));
  }
  if (!setup_fits) {
    throw Refusal(Code::bad_position, in_quotes(defaults.setup) + " is no position of any game");
  }
}

void report(const Entry& entry, bool only_pressing) {
  if (entry.reading.findings.empty()) return;
  const Style style = style_for(STDERR_FILENO);
  std::string text;
  for (const Finding& finding : entry.reading.findings) {
    if (finding.is_pressing || !only_pressing) append_finding(text, finding, entry.origin, style);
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

InputStatus read_games(const Arguments& arguments, const EntryVisitor& visit) {
  InputStatus status;
  status.all_were_read = read_inputs(arguments.operands, defaults_from(arguments), Detail::record,
                                     [&](const Entry& entry) {
                                       if (entry.is_game()) {
                                         report_pressing_findings(entry);
                                         return visit(entry);
                                       }
                                       report_findings(entry);
                                       status.has_other_fault |= !entry.reading.is_valid();
                                     });
  return status;
}

Flag output_flag(const std::string& help) { return {"--output", "OUT", help, {}, 'o'}; }

Defaults defaults_from(const Arguments& arguments) {
  Defaults defaults{nullptr, arguments.text("--rules"), arguments.text("--setup")};
  if (!arguments.has("--game")) {
    check_against_every_game(defaults);
    return defaults;
  }
  defaults.game = &start_from(arguments)->game();
  return defaults;
}

StatePtr start_from(const Arguments& arguments, const std::string& setup) {
  arguments.require("--game");
  return make_state(arguments.text("--game"), arguments.text("--rules"), arguments.text(setup));
}

void report_findings(const Entry& entry) { report(entry, false); }

void report_pressing_findings(const Entry& entry) { report(entry, true); }

}  // namespace kavade
