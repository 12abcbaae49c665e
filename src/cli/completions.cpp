// Completion scripts, made from the commands as they are declared to CLI11.

#include <fmt/format.h>

#include "cli/command.hpp"

namespace kavade::cli {
namespace {

/// What a shell should offer for a flag's value, or for a command's operands.
struct Offer {
  std::string words{};  ///< They are separated by spaces.
  bool paths = false;
};

Offer offer_for(const CLI::Option& option) {
  return {option.get_option_text(), takes_path(option)};
}

Offer operands_of(const CLI::App& command) {
  const auto operands = command.get_options(&CLI::Option::get_positional);
  return operands.empty() ? Offer{} : offer_for(*operands.front());
}

struct Flag : Offer {
  std::string name;
  std::string letter;
  std::string help;
  bool takes_value;
  bool repeats;
};

std::vector<Flag> flags_of(const CLI::App& command) {
  std::vector<Flag> flags;
  for (const CLI::Option* option : command.get_options(&CLI::Option::nonpositional)) {
    for (const std::string& name : long_names(*option)) {
      const bool is_opposite = name != option->get_name();
      flags.push_back(
          {offer_for(*option), name, is_opposite ? "" : join(option->get_snames(), ""),
           is_opposite ? "Turn " + option->get_name() + " off" : option->get_description(),
           option->get_expected_min() > 0,
           option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll});
    }
  }
  return flags;
}

using Commands = std::vector<const CLI::App*>;

/// Escapes text for use inside single quotes, with a backslash before each of `special`.
std::string shell_text(std::string_view text, std::string_view special = "") {
  std::string out;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) out += '\\';
    out += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return out;
}

std::string bash_script(const Commands& commands) {
  std::string names;
  std::string values;
  std::string flags;
  for (const CLI::App* command : commands) {
    names += command->get_name() + " ";
    std::string listed;
    for (const Flag& flag : flags_of(*command)) {
      listed += flag.name + " ";
      if (!flag.takes_value) continue;
      values += fmt::format(
          "    {0}:{1}{2}) words='{3}' paths={4} ;;\n", command->get_name(), flag.name,
          !flag.letter.empty() ? fmt::format(" | {}:-{}", command->get_name(), flag.letter) : "",
          flag.words, flag.paths);
    }
    flags += fmt::format("    {}:*) words='{}' flags='{}' paths={} ;;\n", command->get_name(),
                         operands_of(*command).words, listed, operands_of(*command).paths);
  }
  return fmt::format(R"(_kavade() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} words='' flags='' paths=false
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}} in
{}{}  esac
  ((COMP_CWORD > 1)) || words='{}' flags='--help --version' paths=false
  [[ $typed != -* ]] || words=$flags paths=false
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
  if $paths; then compopt -o default; fi
}}
complete -F _kavade kavade
)",
                     values, flags, names);
}

std::string zsh_script(const Commands& commands) {
  std::string names;
  std::string cases;
  for (const CLI::App* command : commands) {
    names +=
        fmt::format("    '{}:{}'\n", command->get_name(), shell_text(command->get_description()));
    cases += fmt::format("  {})\n    _arguments", command->get_name());
    for (const Flag& flag : flags_of(*command)) {
      std::string action = flag.words.empty() ? " " : "(" + flag.words + ")";
      if (flag.paths) action = "_files";
      cases += fmt::format(
          " \\\n      {}{}'[{}]{}'", flag.repeats ? "'*'" : "",
          !flag.letter.empty() ? fmt::format("{{-{},{}}}", flag.letter, flag.name) : flag.name,
          shell_text(flag.help, "[]:"), !flag.takes_value ? "" : ":value:" + action);
    }
    cases += fmt::format(
        " \\\n      '*:operand:{}' ;;\n",
        operands_of(*command).paths ? "_files" : fmt::format("({})", operands_of(*command).words));
  }
  return fmt::format(R"(#compdef kavade
if ((CURRENT == 2)); then
  local -a names=(
{}    '--help:List the commands' '--version:Show the version'
  )
  _describe command names
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     names, cases);
}

std::string fish_script(const Commands& commands) {
  std::string out =
      "complete -c kavade -f\ncomplete -c kavade -n __fish_use_subcommand -l version\n";
  for (const CLI::App* command : commands) {
    out += fmt::format("complete -c kavade -n __fish_use_subcommand -a {} -d '{}'\n",
                       command->get_name(), shell_text(command->get_description()));
    const std::string head =
        fmt::format("complete -c kavade -n '__fish_seen_subcommand_from {}'", command->get_name());
    if (operands_of(*command).paths) out += head + " -F\n";
    if (!operands_of(*command).words.empty())
      out += fmt::format("{} -a '{}'\n", head, operands_of(*command).words);
    for (const Flag& flag : flags_of(*command)) {
      out += fmt::format("{} -l {}", head, flag.name.substr(2));
      if (!flag.letter.empty()) out += fmt::format(" -s {}", flag.letter);
      if (flag.takes_value) out += flag.paths ? " -r -F" : fmt::format(" -x -a '{}'", flag.words);
      out += fmt::format(" -d '{}'\n", shell_text(flag.help));
    }
  }
  return out;
}

class Completions : public Command {
 public:
  explicit Completions(CLI::App& app) : Command(app), program_(*app.get_parent()) {
    Flags::one_of(flags.add_operands("SHELL", shell_), {"bash", "zsh", "fish"});
  }

  Exit run() override {
    const auto script = shell_[0] == "bash"  ? bash_script
                        : shell_[0] == "zsh" ? zsh_script
                                             : fish_script;
    return print(script(program_.get_subcommands({})));
  }

 private:
  const CLI::App& program_;
  std::vector<std::string> shell_;
};

}  // namespace

void add_completions_command(Program& program) {
  program.group = "For a shell";
  program.add<Completions>("completions", "Print the completion script for bash, zsh or fish",
                           "source <(kavade completions bash)");
  // The scripts need every command's flags.
  program.app.get_subcommand("completions")->callback([&program] {
    for (const CLI::App* subcommand : std::as_const(program.app).get_subcommands({}))
      program.command(subcommand);
  });
}

}  // namespace kavade::cli
