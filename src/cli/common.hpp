#pragma once

// What several commands share: flags, and reporting on the records that they read.

#include "cli/command.hpp"
#include "cli/inputs.hpp"
#include "record/ruling.hpp"

namespace kavade {

/// `flags`, then --game, --rules and --setup as defaults for records.
std::vector<Flag> with_record_flags(std::vector<Flag> flags);

/// The same three as the game to be played, then `flags`.
std::vector<Flag> with_game_flags(const std::vector<Flag>& flags,
                                  const std::string& setup = "--setup");

Flag json_flag(const std::string& help);
Flag illegal_flag();
IllegalAction illegal_action_from(const Arguments& arguments);
Flag output_flag(const std::string& help);

/// These throw for a game, an option or a position that cannot be accepted.
Defaults defaults_from(const Arguments& arguments);
StatePtr start_from(const Arguments& arguments, const std::string& setup = "--setup");

/// A --position to look for among games of any kind; empty if there is none.
std::string sought_position_from(const Arguments& arguments);

/// Shows an entry's findings on standard error.
void report_findings(const ParsedGame& parsed);

/// Only those that every command shows.
void report_pressing_findings(const ParsedGame& parsed);

constexpr Exit exit_for(bool all_were_read, bool found_fault) {
  if (!all_were_read) return Exit::failed;
  return found_fault ? Exit::fault_found : Exit::done;
}

struct InputStatus {
  bool all_were_read = true;
  bool has_other_fault = false;  ///< In text that is no game. It has been reported.

  Exit exit(bool found_fault) const {
    return exit_for(all_were_read, found_fault || has_other_fault);
  }
};

/// Visits the games of the operands, with their records, and reports on anything else there.
InputStatus read_games(const Arguments& arguments, const ParsedGameVisitor& visit);

}  // namespace kavade
