// The only file that includes CLI11, which is slow to compile.

#include "cli/parsing.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "system/failure.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

void add_flag(CLI::App& app, const Flag& flag) {
  const std::string names =
      flag.letter != 0 ? std::string{'-', flag.letter, ','} + flag.name : flag.name;
  if (flag.value.empty()) {
    app.add_flag(names)->disable_flag_override();
  } else {
    // Values stay text: CLI11 would read 010 as 8, and split [a,b] in two.
    app.add_option(names)->allow_extra_args(false)->multi_option_policy(
        CLI::MultiOptionPolicy::TakeAll);
  }
}

void check_values(const Flag& flag, const std::vector<std::string>& values) {
  if (values.size() > 1 && !flag.repeats && !flag.value.empty()) {
    throw Failure(flag.name + " is given more than once");
  }
  const bool is_path = flag.value == "OUT" || flag.value == "FILE" || flag.value == "DIR";
  if (is_path && std::ranges::count(values, "") > 0)
    throw Failure(flag.name + " needs a name, and this one is empty");
  // The name of a game has many spellings, which find_game knows.
  if (flag.choices.empty() || flag.name == "--game") return;
  for (const std::string& value : values) {
    if (std::ranges::find(flag.choices, value) != flag.choices.end()) continue;
    throw Failure(flag.name + " takes " + join_list(flag.choices, "or") + ", not " +
                  in_quotes(value) + did_you_mean(value, flag.choices));
  }
}

std::vector<std::string> operands_among(const Command& command, std::vector<std::string> words) {
  const auto end_of_flags = std::ranges::find(words, "--");
  for (auto word = words.begin(); word != end_of_flags; ++word) {
    if (word->size() < 2 || word->front() != '-') continue;
    std::vector<std::string> names{"--help"};
    for (const Flag& flag : command.flags) names.push_back(flag.name);
    throw Failure("unknown flag " + in_quotes(*word) + did_you_mean(*word, names));
  }
  if (end_of_flags != words.end()) words.erase(end_of_flags);
  return words;
}

void check_operand_count(const Command& command, const std::vector<std::string>& operands) {
  const std::string& form = command.operands;
  if (operands.empty() && !form.empty() && !form.starts_with('[')) {
    throw Failure("missing " + form.substr(0, form.find('.')) +
                  (form.starts_with("FILE") ? " (- is standard input)" : ""));
  }
  const size_t most = form.empty() ? 0 : 1;
  if (operands.size() > most && form.find("...") == std::string::npos) {
    throw Failure("unexpected argument " + in_quotes(operands[most]));
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.add_flag("-h,--help");
  for (const Flag& flag : command.flags) add_flag(app, flag);
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    const std::string what = error.what();
    const bool lacks_value = what.ends_with("missing");
    throw Failure(lacks_value ? what.substr(0, what.find(':')) + " needs a value" : what);
  }
  Arguments arguments;
  if (app.count("--help") > 0) {
    arguments.flags["--help"] = {""};
    return arguments;
  }
  for (const Flag& flag : command.flags) {
    const std::vector<std::string>& values = app.get_option(flag.name)->results();
    check_values(flag, values);
    if (!values.empty()) arguments.flags[flag.name] = values;
  }
  arguments.operands = operands_among(command, app.remaining());
  check_operand_count(command, arguments.operands);
  return arguments;
}

}  // namespace kavade
