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

/// CLI11 puts the flag's name and a colon before what this returns.
std::string fault_of_value(const Flag& flag, const std::string& value) {
  if (value.empty() && flag.takes_path()) return "needs a name, and this one is empty";
  // The name of a game has many spellings, which find_game knows.
  if (flag.choices.empty() || flag.name == "--game" || std::ranges::count(flag.choices, value) > 0)
    return "";
  return "takes " + join_list(flag.choices, "or") + ", not " + in_quotes(value) +
         did_you_mean(value, flag.choices);
}

void add_flag(CLI::App& app, const Flag& flag) {
  const std::string names =
      flag.letter != 0 ? std::string{'-', flag.letter, ','} + flag.name : flag.name;
  if (flag.value.empty()) {
    app.add_flag(names)->disable_flag_override();
    return;
  }
  // Values stay text: CLI11 would read 010 as 8, and split [a,b] in two.
  app.add_option(names)
      ->allow_extra_args(false)
      ->multi_option_policy(flag.repeats ? CLI::MultiOptionPolicy::TakeAll
                                         : CLI::MultiOptionPolicy::Throw)
      ->check([&flag](const std::string& value) { return fault_of_value(flag, value); });
}

/// CLI11's own messages are "--flag: what is wrong".
std::string in_our_words(const CLI::ParseError& error) {
  std::string what = error.what();
  const size_t colon = what.find(':');
  if (error.get_name() == "ValidationError") return what.erase(colon, 1);
  if (error.get_name() != "ArgumentMismatch" || colon == std::string::npos) return what;
  return what.substr(0, colon) +
         (what.ends_with("missing") ? " needs a value" : " is given more than once");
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
    throw Failure(in_our_words(error));
  }
  Arguments arguments;
  if (app.count("--help") > 0) {
    arguments.flags["--help"] = {""};
    return arguments;
  }
  for (const Flag& flag : command.flags) {
    const std::vector<std::string>& values = app.get_option(flag.name)->results();
    if (!values.empty()) arguments.flags[flag.name] = values;
  }
  arguments.operands = operands_among(command, app.remaining());
  check_operand_count(command, arguments.operands);
  return arguments;
}

}  // namespace kavade
