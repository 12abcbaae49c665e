#include "cli/help.hpp"

#include <fmt/format.h>

#include <utility>

#include "rules/catalogue.hpp"
#include "text/display.hpp"

namespace kavade {
namespace {

std::string help_row(const std::string& term, const std::string& text, size_t indent) {
  constexpr size_t width = 80;
  std::string out;
  std::string lead = "  " + term;
  if (lead.size() + 2 > indent) out += std::exchange(lead, "") + "\n";
  for (const std::string& line : wrap(text, width - indent)) {
    out += fmt::format("{:<{}}{}\n", std::exchange(lead, ""), indent, line);
  }
  return out;
}

}  // namespace

std::string program_help() {
  std::string out =
      "Notation, validator, referee and study tool for South Asian board games.\n\n"
      "Usage: kavade COMMAND [FLAGS] [ARGUMENTS]\n"
      "       kavade COMMAND --help\n"
      "       kavade --version\n\nCommands:\n";
  for (const auto& [heading, commands] : command_groups()) {
    out += " " + heading + "\n";
    for (const Command& command : commands) out += help_row(command.name, command.summary, 16);
  }
  out += "\nGames:\n";
  for (const GameInfo* game : all_games()) {
    out += help_row(
        std::string(game->id),
        fmt::format("{} ({})", game->name, options_text(*game, with_defaults(*game, {}))), 16);
  }
  return out +
         "\nExample:\n  kavade validate round1.kgn\n\n"
         "Exit 0 means done, 1 that a record or an engine is at fault, and 2 that the\n"
         "job could not be done. The manual starts at kavade(1).\n";
}

std::string command_help(const Command& command) {
  constexpr size_t indent = 24;
  std::string out =
      fmt::format("{}.\n\nUsage: kavade {} [FLAGS]{}{}\n\nFlags:\n", command.summary, command.name,
                  command.operands.empty() ? "" : " ", command.operands);
  for (const Flag& flag : command.flags) {
    const std::string letter = flag.letter != 0 ? fmt::format("-{}, ", flag.letter) : "";
    out += help_row(letter + flag.name + (flag.value.empty() ? "" : " " + flag.value), flag.help,
                    indent);
  }
  out += help_row("-h, --help", "Show this help", indent);
  if (command.reads_files()) {
    out +=
        "\nFILE is KGN, JSON, a typed sheet, a chat export or a table. It may be a file,\nplain or "
        "compressed, a folder "
        "of .kgn files, a pipe, or -.\n";
  }
  return out + "\nExample:\n  " + command.example + "\n";
}

}  // namespace kavade
