#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace kavade {

enum class Exit : uint8_t { done = 0, fault_found = 1, failed = 2 };

/// What a command was given. Flags go by their long names, dashes included. A value of the wrong
/// form is a Failure that names its flag.
class Arguments {
 public:
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> flags;

  bool has(const std::string& flag) const { return flags.contains(flag); }
  std::vector<std::string> all(const std::string& flag) const;
  std::string text(const std::string& flag, const std::string& usual = "") const;
  std::optional<uint64_t> number(const std::string& flag, uint64_t least = 0,
                                 uint64_t most = std::numeric_limits<uint64_t>::max()) const;

  void require(const std::string& flag) const;
  void allow_one_of(const std::vector<std::string>& rivals) const;
};

struct Flag {
  std::string name;   ///< "--output"
  std::string value;  ///< "OUT"; empty for a switch.
  std::string help;
  std::vector<std::string> choices{};
  char letter = 0;
  bool repeats = false;

  bool takes_path() const {
    return value == "FILE" || value == "OUT" || value == "DIR" || value == "CMD";
  }
};

/// One description serves parsing, help and the shells' completions.
struct Command {
  std::string name;
  std::string summary;
  std::string operands;  ///< "FILE..." is one or more, "[ACTION...]" any number, "FILE" one.
  std::vector<Flag> flags;
  std::string example;
  Exit (*run)(const Arguments&);

  bool reads_files() const { return operands.find("FILE") != std::string::npos; }
};

struct CommandGroup {
  std::string heading;
  std::vector<Command> commands;
};

std::vector<CommandGroup> command_groups();
std::vector<Command> all_commands();

Command validate_command();
Command adjudicate_command();
Command moves_command();
Command convert_command();
Command fmt_command();
Command page_command();
Command replay_command();
Command analyse_command();
Command puzzles_command();
Command explore_command();
Command solve_command();
Command play_command();
Command engine_command();
Command match_command();
Command score_command();
Command check_engine_command();
Command pair_command();
Command standings_command();
Command audit_command();
Command filter_command();
Command completions_command();

}  // namespace kavade
