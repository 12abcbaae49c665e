// Tablebases for Singhasan Sangram on disk: making one, and mapping one into memory for exact play.
// A file holds a text header, the table's slots, and the CRC-32 of both. The header gives the
// format version, the byte order and the rule options, so a file serves only what it was made for.

#pragma once

#include <map>

#include "rules/state.hpp"
#include "search/exact/exact_table.hpp"
#include "system/output.hpp"
#include "text/translation.hpp"

namespace kavade {

/// The file for the state's options, in $KAVADE_TABLES or else in the user's cache folder. The path
/// is empty if there is neither folder.
std::string table_path(const State& state);

/// Checks and maps the table. Returns null if it has no file, and throws a Failure for a bad one.
TablePtr open_table(const State& state);

/// Keeps the tables that `open_table` has given. It is not thread-safe.
class TableCache {
 public:
  explicit TableCache(std::function<void(const std::string&)> warn) : warn_(std::move(warn)) {}

  /// For a bad file it warns and returns null. A missing file is looked for each time, since
  /// another process may have made it.
  TablePtr find(const State& state);

 private:
  struct Opened {
    TablePtr table;
    std::string warning;  ///< Why there is no table.
  };

  std::function<void(const std::string&)> warn_;
  std::map<Options, Opened> opened_;
};

/// Asks the program's own cache, which warns once on standard error. Any thread may call it.
TablePtr find_table(const State& state);

/// Makes the table for the state's options unless a sound one is there, and says in a sentence or
/// two what it gives for the start. Progress goes to standard error. Throws a Failure, before any
/// work, if memory or the disk has no room.
std::string solve_game(const State& start, size_t jobs);

/// The words for FrontAdvice::solve, in every front that can open a table.
std::string advice_to_solve(Arguments arguments);

}  // namespace kavade
