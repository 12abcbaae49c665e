#include "referee/match.hpp"

#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/engine_flags.hpp"
#include "referee/match_report.hpp"
#include "referee/openings.hpp"
#include "system/failure.hpp"
#include "system/file_version.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

void add_option(std::vector<EngineSpec>& engines, const std::string& text) {
  const size_t colon = text.find(':');
  const auto number = parse_unsigned(text.substr(0, colon));
  const std::string setting = number ? text.substr(colon + 1) : text;
  const size_t equals = setting.find('=');
  if (equals == 0 || equals == std::string::npos || printable(text) != text ||
      (number && (*number < 1 || *number > engines.size()))) {
    throw Failure(
        fmt::format("--option takes NAME=VALUE, or N:NAME=VALUE with N from 1 to {}, not {}",
                    engines.size(), in_quotes(text)));
  }
  for (size_t index = 0; index < engines.size(); ++index) {
    if (number.value_or(index + 1) != index + 1) continue;
    engines[index].options.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
  }
}

std::vector<EngineSpec> engines_from(const Arguments& arguments) {
  constexpr size_t most_engines = 64;
  std::vector<EngineSpec> engines;
  for (const std::string& command : arguments.all("--engine")) engines.push_back({command});
  if (engines.size() < 2 || engines.size() > most_engines) {
    throw Failure(fmt::format("a match takes --engine from 2 to {} times", most_engines));
  }
  const std::vector<std::string> names = arguments.all("--name");
  if (names.size() > engines.size()) throw Failure("there are more --name flags than engines");
  for (size_t index = 0; index < names.size(); ++index)
    engines[index].name = printable(trim(names[index]));
  for (const std::string& option : arguments.all("--option")) add_option(engines, option);
  return engines;
}

Sprt parse_sprt(const std::string& text) {
  constexpr double widest = 1000;
  const auto parts = split(text, ',');
  const auto elo0 = parse_decimal(trim(parts.front()));
  const auto elo1 = parse_decimal(trim(parts.back()));
  if (parts.size() != 2 || !elo0 || !elo1 || *elo0 >= *elo1 || *elo0 < -widest || *elo1 > widest) {
    throw Failure("--sprt takes two rising Elo values within ±1000, such as 0,5, not " +
                  in_quotes(text));
  }
  return {*elo0, *elo1};
}

Shard parse_shard(const std::string& text) {
  constexpr uint64_t most_shards = 1'000'000;
  const auto parts = split(text, '/');
  const uint64_t index = parse_unsigned(parts.front()).value_or(0);
  const uint64_t count = parse_unsigned(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count || count > most_shards) {
    throw Failure("--shard takes K/N with K from 1 to N, such as 2/8, not " + in_quotes(text));
  }
  return {index - 1, count};
}

MatchSettings match_settings_from(const Arguments& arguments) {
  arguments.allow_one_of({"--openings", "--random-plies"});
  arguments.allow_one_of({"--sprt", "--shard"});
  MatchSettings settings{.start = start_from(arguments),
                         .engines = engines_from(arguments),
                         .time = time_control_from(arguments, {.movetime = 100}),
                         .most_moves = arguments.number("--max-moves", 1, 100'000).value_or(3000),
                         .random_plies = arguments.number("--random-plies", 0, 1000).value_or(0),
                         .gauntlet = arguments.has("--gauntlet"),
                         .seed = arguments.number("--seed"),
                         .games = arguments.number("--games", 1, 1'000'000'000),
                         .jobs = arguments.number("--jobs", 1, 256).value_or(1),
                         .log_folder = arguments.text("--log"),
                         .output = arguments.text("--output"),
                         .resume = arguments.has("--resume")};
  if (settings.start->is_over()) throw Failure("the game is already over in that position");
  if (arguments.has("--openings"))
    settings.openings = read_openings(arguments.text("--openings"), *settings.start);
  if (arguments.has("--sprt")) settings.sprt = parse_sprt(arguments.text("--sprt"));
  if (arguments.has("--shard")) settings.shard = parse_shard(arguments.text("--shard"));
  if (settings.sprt && (settings.engines.size() != 2 || settings.start->seats() != 2)) {
    throw Failure("--sprt tests two engines in a game for two");
  }
  if (settings.shard.count > 1 && !settings.seed)
    throw Failure("--shard needs --seed, the same for every shard");
  if (settings.resume && (settings.output.empty() || descriptor_named(settings.output))) {
    throw Failure("--resume needs -o, the file to go on with");
  }
  return settings;
}

Exit run_match(const Arguments& arguments) {
  catch_interrupts();
  Match match(match_settings_from(arguments));
  const MatchSettings& settings = match.settings();
  if (settings.output.empty()) remark("the games are not being kept; -o FILE would keep them");
  Exit exit = Exit::failed;
  try {
    match.run();
    exit = Exit::done;
  } catch (const Interrupted&) {
    remark(settings.output.empty() ? "interrupted" : "interrupted; add --resume to go on");
  } catch (const Failure& failure) {
    remark(failure.what());
  }
  Output out = !settings.output.empty() && descriptor_named(settings.output) == STDOUT_FILENO
                   ? Output::standard_error()
                   : Output::standard();
  out.write(arguments.has("--json") ? match_report_json(settings, match.scoreboard())
                                    : match_report_text(settings, match.scoreboard()));
  out.flush();
  return exit;
}

}  // namespace

Command match_command() {
  std::vector<Flag> flags = with_limit_flags(
      {
          {"--engine", "CMD", "An engine's command; give two or more", {}, 0, true},
          {"--name",
           "NAME",
           "The engines' names, in the same order (default: their own)",
           {},
           0,
           true},
          {"--option", "[N:]NAME=VALUE", "Set an option of engine N, or of all", {}, 0, true},
          {"--games", "N", "Games in all (default: each table once in each rotation)"},
          {"--gauntlet", "", "Play only the tables with the first engine, not a round robin"},
          {"--tc", "BASE+INC", "A clock, in seconds, such as 10+0.1"},
      },
      "--movetime 100");
  flags.insert(flags.end(),
               {
                   {"--time-margin", "MS", "How late a move may be (default 100)"},
                   {"--max-moves", "N", "End a game after N moves by engines (default 3000)"},
                   {"--seed", "N", "Seed for throws and random openings (default: a new one)"},
                   {"--openings", "FILE", "Start from these records, or positions, in turn"},
                   {"--random-plies", "N", "Start with N random moves"},
                   {"--sprt", "ELO0,ELO1",
                    "Stop when the first engine's lead is shown to be one or the other"},
                   {"--jobs", "N", "Play N games at a time", {}, 'j'},
                   {"--shard", "K/N", "Play only the Kth of N parts of the match"},
                   {"--log", "DIR", "Keep the conversations with the engines in this folder"},
                   output_flag("Append each game to this new file as it ends"),
                   {"--resume", "", "Go on with the match that is in OUT"},
                   json_flag("Print the score as one JSON object"),
               });
  return {"match",
          "Referee games between engines",
          "",
          with_game_flags(flags),
          "kavade match --game talluka --engine ./mine --engine \"kavade engine\" \\\n"
          "    --games 1000 --tc 10+0.1 --random-plies 4 -o games.kgn",
          run_match};
}

}  // namespace kavade
