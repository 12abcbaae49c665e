#include "cli/engine_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "system/failure.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

Milliseconds parse_seconds(const std::string& flag, std::string_view text) {
  constexpr double longest = 1e6;
  const auto seconds = parse_decimal(text);
  if (!seconds || *seconds < 0 || *seconds > longest) {
    throw Failure(flag + " takes seconds, such as 10 or 0.1, not " + in_quotes(text));
  }
  return Milliseconds(std::llround(1000 * *seconds));
}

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

}  // namespace

Flag option_flag() {
  return {"--option", "[N:]NAME=VALUE", "Set an option of engine N, or of all", {}, 0, true};
}

std::vector<EngineSpec> engines_from(const Arguments& arguments,
                                     const std::vector<std::string>& commands) {
  if (commands.empty() && arguments.has("--option")) arguments.require("--engine");
  std::vector<EngineSpec> engines;
  engines.reserve(commands.size());
  for (const std::string& command : commands) engines.push_back({command});
  for (const std::string& option : arguments.all("--option")) add_option(engines, option);
  return engines;
}

std::vector<Flag> with_limit_flags(std::vector<Flag> flags, const std::string& usual) {
  flags.push_back({"--movetime", "MS", "Think for this many milliseconds a move"});
  flags.push_back({"--depth", "N", "Search to this depth"});
  flags.push_back({"--nodes", "N", "Search this many nodes (with no limit given: " + usual + ")"});
  flags.push_back({"--timeout", "SECONDS",
                   "Give up on an engine that hangs under --depth or --nodes (default 30), or "
                   "while it starts (default 10)"});
  return flags;
}

std::vector<Flag> with_adviser_flags(std::vector<Flag> flags) {
  flags.push_back({"--engine", "CMD", "Ask this engine instead of the built-in one"});
  flags.push_back(option_flag());
  return with_limit_flags(std::move(flags), "up to 300000, or 10000 with throws");
}

Flag level_flag(const std::string& help) {
  return {"--level", "LEVEL", help, {level_names.begin(), level_names.end()}};
}

Level level_from(const Arguments& arguments) {
  const auto level = std::ranges::find(level_names, arguments.text("--level", "search"));
  return static_cast<Level>(level - level_names.begin());
}

std::unique_ptr<Engine> adviser_from(const Arguments& arguments) {
  const TimeControl time = time_control_from(arguments, {});
  const std::vector<EngineSpec> engines = engines_from(arguments, arguments.all("--engine"));
  return engines.empty() ? analysis_engine(time.go)
                         : external_engine(engines[0], time, ScorePolicy::required);
}

TimeControl time_control_from(const Arguments& arguments, const GoLimits& usual) {
  constexpr uint64_t longest = 1'000'000'000;
  arguments.allow_one_of({"--tc", "--movetime", "--depth", "--nodes"});
  TimeControl time{{arguments.number("--movetime", 1, longest),
                    arguments.number("--depth", 1, 1000), arguments.number("--nodes", 1)}};
  if (arguments.has("--tc")) {
    const std::string text = arguments.text("--tc");
    const size_t plus = text.find('+');
    time.clock = parse_seconds("--tc", text.substr(0, plus));
    if (plus != std::string::npos) time.increment = parse_seconds("--tc", text.substr(plus + 1));
    if (time.clock == Milliseconds(0))
      throw Failure("--tc needs some time on the clock, as in 10+0.1");
  } else if (!time.go.movetime && !time.go.depth && !time.go.nodes) {
    time.go = usual;
  }
  if (const auto margin = arguments.number("--time-margin", 0, longest))
    time.margin = Milliseconds(*margin);
  if (arguments.has("--timeout")) {
    time.timeout = time.start_timeout = parse_seconds("--timeout", arguments.text("--timeout"));
  }
  return time;
}

}  // namespace kavade
