// Completion scripts, made from the same descriptions as the parser and the help.

#include <fmt/format.h>

#include "cli/command.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr std::string_view shell_names = "bash zsh fish";

bool takes_paths(const Command& command) {
  return command.reads_files() || command.operands == "CMD";
}

std::string_view operand_choices(const Command& command) {
  return command.operands == "SHELL" ? shell_names : "";
}

std::vector<Flag> flags_with_help(const Command& command) {
  std::vector<Flag> flags = command.flags;
  flags.push_back({"--help", "", "Show this command's help", {}, 'h'});
  return flags;
}

/// For inside single quotes, with a backslash before each of `special`.
std::string shell_text(std::string_view text, std::string_view special = "") {
  std::string out;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) out += '\\';
    out += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return out;
}

std::string bash_script(const std::vector<Command>& commands) {
  std::string names;
  std::string values;
  std::string flags;
  for (const Command& command : commands) {
    names += command.name + " ";
    std::string listed;
    for (const Flag& flag : flags_with_help(command)) {
      listed += flag.name + " ";
      if (flag.value.empty()) continue;
      values +=
          fmt::format("    {0}:{1}{2}) words='{3}' paths={4} ;;\n", command.name, flag.name,
                      flag.letter != 0 ? fmt::format(" | {}:-{}", command.name, flag.letter) : "",
                      join(flag.choices, " "), flag.takes_path());
    }
    flags += fmt::format("    {}:*) words='{}' flags='{}' paths={} ;;\n", command.name,
                         operand_choices(command), listed, takes_paths(command));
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

std::string zsh_script(const std::vector<Command>& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += fmt::format("    '{}:{}'\n", command.name, shell_text(command.summary));
    cases += fmt::format("  {})\n    _arguments", command.name);
    for (const Flag& flag : flags_with_help(command)) {
      std::string action = flag.choices.empty() ? " " : "(" + join(flag.choices, " ") + ")";
      if (flag.takes_path()) action = "_files";
      cases += fmt::format(
          " \\\n      {}{}'[{}]{}'", flag.repeats ? "'*'" : "",
          flag.letter != 0 ? fmt::format("{{-{},{}}}", flag.letter, flag.name) : flag.name,
          shell_text(flag.help, "[]:"), flag.value.empty() ? "" : ":value:" + action);
    }
    cases += fmt::format(
        " \\\n      '*:operand:{}' ;;\n",
        takes_paths(command) ? "_files" : fmt::format("({})", operand_choices(command)));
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

std::string fish_script(const std::vector<Command>& commands) {
  std::string out =
      "complete -c kavade -f\ncomplete -c kavade -n __fish_use_subcommand -l version\n";
  for (const Command& command : commands) {
    out += fmt::format("complete -c kavade -n __fish_use_subcommand -a {} -d '{}'\n", command.name,
                       shell_text(command.summary));
    const std::string head =
        fmt::format("complete -c kavade -n '__fish_seen_subcommand_from {}'", command.name);
    if (takes_paths(command)) out += head + " -F\n";
    if (!operand_choices(command).empty())
      out += fmt::format("{} -a '{}'\n", head, operand_choices(command));
    for (const Flag& flag : flags_with_help(command)) {
      out += fmt::format("{} -l {}", head, flag.name.substr(2));
      if (flag.letter != 0) out += fmt::format(" -s {}", flag.letter);
      if (!flag.value.empty())
        out += flag.takes_path() ? " -r -F" : fmt::format(" -x -a '{}'", join(flag.choices, " "));
      out += fmt::format(" -d '{}'\n", shell_text(flag.help));
    }
  }
  return out;
}

Exit run_completions(const Arguments& arguments) {
  const std::string& shell = arguments.operands[0];
  if (shell != "bash" && shell != "zsh" && shell != "fish") {
    throw Failure("there are completions for bash, zsh and fish, not " + in_quotes(shell));
  }
  const auto script = shell == "bash" ? bash_script : shell == "zsh" ? zsh_script : fish_script;
  Output out = Output::standard();
  out.write(script(all_commands()));
  out.flush();
  return Exit::done;
}

}  // namespace

Command completions_command() {
  return {"completions",
          "Print the completion script for bash, zsh or fish",
          "SHELL",
          {},
          "source <(kavade completions bash)",
          run_completions};
}

}  // namespace kavade
