#include "cli/command.hpp"

#include <fmt/format.h>

#include "system/failure.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

std::vector<CommandGroup> command_groups() {
  return {
      {"For records",
       {validate_command(), adjudicate_command(), moves_command(), convert_command(), fmt_command(),
        filter_command()}},
      {"For a director", {pair_command(), standings_command(), audit_command()}},
      {"For study",
       {page_command(), replay_command(), analyse_command(), puzzles_command(), explore_command(),
        solve_command(), play_command()}},
      {"For engines", {engine_command(), match_command(), score_command(), check_engine_command()}},
      {"For a shell", {completions_command()}}};
}

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const CommandGroup& group : command_groups())
    commands.insert(commands.end(), group.commands.begin(), group.commands.end());
  return commands;
}

std::vector<std::string> Arguments::all(const std::string& flag) const {
  return has(flag) ? flags.at(flag) : std::vector<std::string>{};
}

std::string Arguments::text(const std::string& flag, const std::string& usual) const {
  return has(flag) ? flags.at(flag).back() : usual;
}

std::optional<uint64_t> Arguments::number(const std::string& flag, uint64_t least,
                                          uint64_t most) const {
  if (!has(flag)) return std::nullopt;
  const auto value = parse_unsigned(text(flag));
  if (value && *value >= least && *value <= most) return value;
  throw Failure(fmt::format("{} takes a whole number from {} to {}, not {}", flag, least, most,
                            in_quotes(text(flag))));
}

void Arguments::require(const std::string& flag) const {
  if (!has(flag)) throw Failure(flag + " is required");
}

void Arguments::allow_one_of(const std::vector<std::string>& rivals) const {
  std::vector<std::string> given;
  for (const std::string& flag : rivals) {
    if (has(flag)) given.push_back(flag);
  }
  if (given.size() > 1) throw Failure(join_list(given, "and") + " cannot be used together");
}

}  // namespace kavade
