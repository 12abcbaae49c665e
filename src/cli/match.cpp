#include "referee/match.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "cli/engine_flags.hpp"
#include "cli/sprt_flags.hpp"
#include "referee/openings.hpp"
#include "system/failure.hpp"
#include "system/file_version.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::vector<EngineSpec> named_engines_from(const Arguments& arguments) {
  constexpr size_t max_engines = 64;
  std::vector<EngineSpec> engines = engines_from(arguments, arguments.all("--engine"));
  if (engines.size() < 2 || engines.size() > max_engines) {
    throw Failure(fmt::format("a match takes --engine from 2 to {} times", max_engines));
  }
  const std::vector<std::string> names = arguments.all("--name");
  if (names.size() > engines.size()) throw Failure("there are more --name flags than engines");
  for (size_t index = 0; index < names.size(); ++index)
    engines[index].name = printable(trim(names[index]));
  return engines;
}

/// "2:depth=3", read as the flag of that name would be.
void add_limit(MatchSettings& settings, const Arguments& arguments, const std::string& text) {
  const size_t colon = text.find(':');
  const size_t equals = text.find('=');
  const uint64_t number = parse_unsigned(text.substr(0, colon)).value_or(0);
  const std::string flag = "--" + text.substr(colon + 1, equals - colon - 1);
  const std::array<std::string, 4> limits{"--depth", "--nodes", "--movetime", "--tc"};
  if (number < 1 || number > settings.engines.size() || equals == std::string::npos ||
      std::ranges::count(limits, flag) == 0) {
    throw Failure(
        fmt::format("--limit takes N:depth=D, N:nodes=K, N:movetime=MS or N:tc=BASE+INC, with N "
                    "from 1 to {}, not {}",
                    settings.engines.size(), in_quotes(text)));
  }
  Arguments own = arguments;
  for (const std::string& limit : limits) own.flags.erase(limit);
  own.flags[flag] = {text.substr(equals + 1)};
  if (!settings.own_times.emplace(number - 1, time_control_from(own, {})).second)
    throw Failure(fmt::format("--limit is given twice for engine {}", number));
}

Shard parse_shard(const std::string& text) {
  constexpr uint64_t max_shards = 1'000'000;
  const auto parts = split(text, '/');
  const uint64_t index = parse_unsigned(parts.front()).value_or(0);
  const uint64_t count = parse_unsigned(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count || count > max_shards) {
    throw Failure("--shard takes K/N with K from 1 to N, such as 2/8, not " + in_quotes(text));
  }
  return {index - 1, count};
}

MatchSettings match_settings_from(const Arguments& arguments) {
  arguments.allow_one_of({"--openings", "--random-plies"});
  arguments.allow_one_of({"--sprt", "--shard"});
  MatchSettings settings{.start = start_from(arguments),
                         .engines = named_engines_from(arguments),
                         .time = time_control_from(arguments, {.movetime = 100}),
                         .max_moves = arguments.number("--max-moves", 1, 100'000).value_or(3000),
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
  for (const std::string& limit : arguments.all("--limit")) add_limit(settings, arguments, limit);
  settings.sprt = sprt_from(arguments);
  if (arguments.has("--shard")) settings.shard = parse_shard(arguments.text("--shard"));
  check_suits(settings.sprt, settings.engines.size(), settings.start->seats());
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
  out.write(arguments.has("--json") ? match_report_json(match.heading(), match.scoreboard())
                                    : match_report_text(match.heading(), match.scoreboard()));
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
          option_flag(),
          {"--games", "N", "Games in all (default: each table once in each rotation)"},
          {"--gauntlet", "", "Play only the tables with the first engine, not a round robin"},
          {"--tc", "BASE+INC", "A clock, in seconds, such as 10+0.1"},
      },
      "--movetime 100");
  flags.insert(flags.end(),
               {
                   {"--limit",
                    "N:LIMIT",
                    "Engine N's own: depth=D, nodes=K, movetime=MS or tc=BASE+INC",
                    {},
                    0,
                    true},
                   {"--time-margin", "MS", "How late a move may be (default 100)"},
                   {"--max-moves", "N", "End a game after N moves by engines (default 3000)"},
                   {"--seed", "N", "Seed for throws and random openings (default: a new one)"},
                   {"--openings", "FILE", "Start from these records, or positions, in turn"},
                   {"--random-plies", "N", "Start with N random moves"},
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
          with_game_flags(with_sprt_flags(flags)),
          "kavade match --game talluka --engine ./mine --engine \"kavade engine\" \\\n"
          "    --games 1000 --tc 10+0.1 --random-plies 4 -o games.kgn",
          run_match};
}

}  // namespace kavade
