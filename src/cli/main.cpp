// Parses the command line, and gives the help or runs the command.

#include <csignal>

#include "cli/command.hpp"
#include "cli/language.hpp"
#include "system/out_of_memory.hpp"

namespace kavade::cli {
namespace {

std::string help_row(const std::string& term, const std::string& text, size_t indent) {
  constexpr size_t width = 80;
  std::string out;
  std::string lead = "  " + term;
  if (lead.size() + 2 > indent) out += std::exchange(lead, "") + "\n";
  for (const std::string& line : wrap(text, width - indent))
    out += fmt::format("{:<{}}{}\n", std::exchange(lead, ""), indent, line);
  return out;
}

std::string program_help(const CLI::App& program) {
  constexpr size_t indent = 16;
  std::string out = program.get_description() +
                    ".\n\nUsage: kavade COMMAND [FLAGS] [ARGUMENTS]\n"
                    "       kavade COMMAND --help\n"
                    "       kavade --version\n\nCommands:\n";
  std::string group;
  for (const CLI::App* command : program.get_subcommands({})) {
    if (std::exchange(group, command->get_group()) != command->get_group())
      out += " " + group + "\n";
    out += help_row(command->get_name(), command->get_description(), indent);
  }
  out += "\nGames:\n";
  for (const GameInfo* game : all_games())
    out += help_row(
        std::string(game->id),
        fmt::format("{} ({})", game->name, options_text(*game, with_defaults(*game, {}))), indent);
  return out +
         "\nExample:\n  kavade validate round1.kgn\n\n"
         "Exit 0 means done, 1 that a record or an engine is at fault, and 2 that the\n"
         "job could not be done. The manual starts at kavade(1).\n";
}

std::string command_help(const CLI::App& command) {
  constexpr size_t indent = 24;
  std::string operands;
  std::string rows;
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_positional()) operands = " " + option->get_description();
    if (option->get_positional() || option == command.get_help_ptr()) continue;
    const std::string letter =
        option->get_snames().empty() ? "" : "-" + option->get_snames()[0] + ", ";
    const std::string value = option->get_expected_min() == 0 ? "" : " " + option->get_type_name();
    rows += help_row(fmt::format("{}{}{}", letter, join(long_names(*option), ", "), value),
                     option->get_description(), indent);
  }
  rows += help_row("-h, --help", "Show this help", indent);
  if (operands.find("FILE") != std::string::npos) {
    rows +=
        "\nFILE is KGN, JSON, a typed sheet, a chat export or a table. It may be a file,\n"
        "plain or compressed, a folder of .kgn files, a pipe, or -.\n";
  }
  return fmt::format("{}.\n\nUsage: kavade {} [FLAGS]{}\n\nFlags:\n{}\nExample:\n  {}\n",
                     command.get_description(), command.get_name(), operands, rows,
                     command.get_footer());
}

/// Throws a Failure for the first word that CLI11 has left over, with the name that may be meant.
void refuse_unknown_words(const CLI::App& app) {
  if (app.remaining_size() == 0) return;
  const std::vector<std::string> words = app.remaining();
  const std::string& word =
      *std::ranges::find_if(words, [](const std::string& one) { return one != "--"; });
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  for (const CLI::Option* option : app.get_options(&CLI::Option::nonpositional))
    std::ranges::copy(long_names(*option), std::back_inserter(names));
  const bool is_flag = word.size() > 1 && word.starts_with('-');
  std::string hint = did_you_mean(word, names);
  const auto is_given = [&](const char* name) {
    const CLI::Option* option = app.get_option_no_throw(name);
    return option != nullptr && option->count() > 0;
  };
  if ((is_given("--engine") || is_given("CMD")) && (!is_flag || hint.empty()))
    hint = "; if it is part of an engine's command, put that whole command in quotes";
  const char* what = app.get_parent() == nullptr ? "unknown command"
                     : is_flag                   ? "unknown flag"
                                                 : "unexpected argument";
  throw Failure(fmt::format("{} {}{}", what, in_quotes(word), hint));
}

/// Whether the word is such as "gate=wait", and no file has that name.
bool sets_a_rule(const std::string& word) {
  const auto is_set = [&](const OptionInfo& option) {
    return word.starts_with(fmt::format("{}=", option.name));
  };
  const auto has_it = [&](const GameInfo* game) {
    return std::ranges::any_of(game->options, is_set);
  };
  return std::ranges::any_of(all_games(), has_it) && !FileVersion::of(word).exists();
}

/// Without quotes, each rule after the first would be taken for a file, an action or a command.
void refuse_unquoted_rules(const std::vector<std::string>& words) {
  constexpr std::string_view joined_flag = "--rules=";
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    const bool is_joined = word->starts_with(joined_flag);
    if (!is_joined && (word == words.begin() || *(word - 1) != "--rules")) continue;
    std::vector<std::string> rules(word, std::find_if_not(word + 1, words.end(), sets_a_rule));
    if (rules.size() < 2) continue;
    if (is_joined) rules.front().erase(0, joined_flag.size());
    throw Failure("put the rules in quotes, as in --rules " + in_quotes(join(rules, " ")));
  }
}

/// Says which flag has too many values or too few, in plainer words than CLI11 has for that.
std::string mismatch_in(const CLI::App& command, const std::string& last_word) {
  for (const CLI::Option* option : command.get_options()) {
    if (option->count() > 1 && option->get_multi_option_policy() == CLI::MultiOptionPolicy::Throw)
      return option->get_name() + " is given more than once";
  }
  return command.get_option_no_throw(last_word) != nullptr ? last_word + " needs a value" : "";
}

/// The command that was named, or the program itself if none was.
const CLI::App& chosen_in(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : *app.get_subcommands().front();
}

/// Returns the help or the version, if that is what the words ask for. Throws for bad usage.
std::string parse(CLI::App& app, const std::vector<std::string>& words) {
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForVersion& version) {
    return std::string(version.what()) + "\n";
  } catch (const CLI::CallForHelp&) {
    refuse_unknown_words(app);
    return &chosen_in(app) == &app ? program_help(app) : command_help(chosen_in(app));
  } catch (const CLI::RequiredError&) {
    refuse_unquoted_rules(words);
    // A flag that is missing has most likely been misspelt.
    refuse_unknown_words(chosen_in(app));
    throw;
  }
  refuse_unquoted_rules(words);
  refuse_unknown_words(app);
  refuse_unknown_words(chosen_in(app));
  return "";
}

Exit run_program(std::vector<std::string> words) {
  Program program;
  CLI::App& app = program.app;
  app.allow_extras()->require_subcommand(0, 1);
  app.set_version_flag("--version", "kavade " KAVADE_VERSION);
  for (const auto add : {add_record_commands, add_event_commands, add_study_commands,
                         add_engine_commands, add_completions_command})
    add(program);

  if (!words.empty() && words.front() == "help") words.front() = "--help";

  const auto bad_usage = [&](const std::string& what) {
    return Failure(fmt::format("{} (see kavade {}--help)", what,
                               &chosen_in(app) == &app ? "" : chosen_in(app).get_name() + " "));
  };
  std::string requested_text;
  try {
    requested_text = parse(app, words);
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string plain = mismatch_in(chosen_in(app), words.back());
    throw bad_usage(plain.empty() ? error.what() : plain);
  } catch (const std::runtime_error& error) {
    throw bad_usage(error.what());
  }
  if (!requested_text.empty()) return print(requested_text);
  if (&chosen_in(app) == &app) throw bad_usage("a command is needed");
  Command& command = program.command(&chosen_in(app));
  if (command.is_translated())
    set_language(command.chosen_language().value_or(language_of_locale()));
  set_adviser(flag_advice);
  try {
    return command.run();
  } catch (const CLI::RequiredError& error) {
    throw bad_usage(error.what());
  }
}

}  // namespace
}  // namespace kavade::cli

int main(int argc, char** argv) {
  // Passing a limit on file size is then a failed write, which is reported and cleaned up after.
  std::signal(SIGXFSZ, SIG_IGN);
  kavade::exit_if_memory_runs_out(static_cast<int>(kavade::cli::Exit::failed));
  try {
    return static_cast<int>(kavade::cli::run_program({argv + 1, argv + argc}));
  } catch (const std::bad_alloc&) {
    kavade::report_out_of_memory();
  } catch (const kavade::EngineFault& fault) {
    kavade::remark(std::string("the engine ") + fault.what());
  } catch (const std::exception& error) {
    kavade::remark(error.what());
  }
  return static_cast<int>(kavade::cli::Exit::failed);
}
