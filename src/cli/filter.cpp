#include <algorithm>

#include "analysis/filter.hpp"
#include "cli/destination.hpp"
#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

GameFilter criteria_from(const Arguments& arguments, const GameInfo* game) {
  arguments.allow_one_of({"--valid", "--invalid"});
  GameFilter filter{.game = game,
                    .players = arguments.all("--player"),
                    .min_turns = arguments.number("--min-turns").value_or(0),
                    .max_turns = arguments.number("--max-turns").value_or(UINT64_MAX),
                    .position = sought_position_from(arguments)};
  if (arguments.has("--valid") || arguments.has("--invalid"))
    filter.valid = arguments.has("--valid");
  for (const std::string& test : arguments.all("--tag")) value_or_throw(filter.add_tag_test(test));
  for (const std::string& text : arguments.all("--result")) value_or_throw(filter.add_result(text));
  for (const std::string& text : arguments.all("--termination"))
    value_or_throw(filter.add_termination(text));
  return filter;
}

Exit run_filter(const Arguments& arguments) {
  arguments.allow_one_of({"--unique", "--unique-moves"});
  arguments.allow_one_of({"--count", "--output"});
  const Defaults defaults = defaults_from(arguments);
  const GameFilter filter = criteria_from(arguments, defaults.game);
  const bool drops_repeats = arguments.has("--unique") || arguments.has("--unique-moves");
  SeenGames seen(arguments.has("--unique-moves"));
  Destination destination(arguments.text("--output", "-"), defaults);
  const bool only_counts = arguments.has("--count");
  uint64_t picked = 0;
  const bool all_were_read =
      read_inputs(arguments.operands, defaults, Detail::record, [&](const ParsedGame& parsed) {
        RecordWriter* writer = only_counts ? nullptr : &destination.records(parsed.format);
        // In its own file, all that is not a game stays.
        const bool is_in_place = destination.would_replace(parsed);
        if (parsed.text.kind != GameText::Kind::game)
          return destination.account_for(
              parsed, parsed.reading.is_valid() && (!is_in_place || writer->copy(parsed)));
        if (is_in_place) writer->write_titles(parsed);
        if (is_in_place && parsed.reading.findings.has(Code::undecodable))
          return destination.account_for(parsed, true);
        report_pressing_findings(parsed);
        if (filter.accept(parsed.reading) == arguments.has("--invert") ||
            (drops_repeats && !seen.is_new(parsed)))
          return;
        ++picked;
        if (!only_counts && !writer->pass_on(parsed)) destination.account_for(parsed, false);
      });
  if (only_counts) destination.write(std::to_string(picked) + "\n");
  return destination.finish(all_were_read, picked);
}

}  // namespace

Command filter_command() {
  std::vector<Flag> flags = with_record_flags({
      {"--player", "NAME", "This player has a seat", {}, 0, true},
      {"--tag", "TEST", "NAME, NAME=VALUE or NAME~PART holds of the tags", {}, 0, true},
      {"--result", "RESULT", "It claims this result, or one of these", {}, 0, true},
      {"--termination", "HOW", "It ended in this way, or one of these", {}, 0, true},
      {"--min-turns", "N", "Its main line has at least N turns"},
      {"--max-turns", "N", "It has at most N"},
      {"--position", "P", "Its main line reaches this position"},
      {"--valid", "", "It has no error"},
      {"--invalid", "", "It has an error"},
      {"--invert", "", "Pick the games that fail these tests instead"},
      {"--unique", "",
       "Drop a game with the moves, players, occasion and result of an earlier one"},
      {"--unique-moves", "", "Drop a game with the moves of an earlier one"},
      {"--count", "", "Print only how many games there are"},
      output_flag("Write to this file"),
  });
  std::ranges::find(flags, "--game", &Flag::name)->help =
      "It is of this game, as is a record with no Game tag";
  return {"filter",
          "Pick games out, and pass them on whole",
          "FILE...",
          flags,
          "kavade filter sheets/ --player \"North club\" --result 1-0 | kavade replay -",
          run_filter};
}

}  // namespace kavade
