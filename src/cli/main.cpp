#include <algorithm>
#include <csignal>
#include <new>

#include "cli/help.hpp"
#include "cli/parsing.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

Exit print(const std::string& text) {
  Output out = Output::standard();
  out.write(text);
  out.flush();
  return Exit::done;
}

const Command& find_command(const std::vector<Command>& commands, const std::string& name) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  if (found != commands.end()) return *found;
  std::vector<std::string> names{"--help", "--version"};
  for (const Command& command : commands) names.push_back(command.name);
  const std::string guess = did_you_mean(name, names);
  throw Failure("unknown command " + in_quotes(name) +
                (guess.empty() ? "; see kavade --help" : guess));
}

Exit dispatch(const std::vector<std::string>& words) {
  const std::vector<Command> commands = all_commands();
  if (words.empty()) throw Failure("a command is needed; see kavade --help");
  const std::string& name = words.front();
  if (name == "--version") return print("kavade " KAVADE_VERSION "\n");
  if (name == "--help" || name == "-h" || name == "help") {
    return print(words.size() > 1 ? command_help(find_command(commands, words[1]))
                                  : program_help());
  }
  const Command& command = find_command(commands, name);
  Arguments arguments;
  try {
    arguments = parse_arguments(command, {words.begin() + 1, words.end()});
  } catch (const Failure& failure) {
    throw Failure(std::string(failure.what()) + " (see kavade " + name + " --help)");
  }
  return arguments.has("--help") ? print(command_help(command)) : command.run(arguments);
}

}  // namespace
}  // namespace kavade

int main(int argc, char** argv) {
  // Passing a limit on file size is then a failed write, which is reported and cleaned up after.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(kavade::dispatch({argv + 1, argv + argc}));
  } catch (const std::bad_alloc&) {
    kavade::remark("out of memory");
  } catch (const std::exception& error) {
    kavade::remark(error.what());
  }
  return static_cast<int>(kavade::Exit::failed);
}
