// Tablebases for Singhasan Sangram on disk: making one, and mapping one into memory for exact play.
// A file holds a text header, the table's slots, and the CRC-32 of both. The header gives the
// format version, the byte order and the rule options, so a file serves only what it was made for.

#pragma once

#include "rules/state.hpp"
#include "search/exact/exact_table.hpp"
#include "system/output.hpp"

namespace kavade {

/// The file for the state's options, in $KAVADE_TABLES or else in the user's cache folder. The path
/// is empty if there is neither folder.
std::string table_path(const State& state);

/// Checks and maps the table. Returns null if it has no file, and throws a Failure for a bad one.
TablePtr open_table(const State& state);

/// A cached `open_table`. For a bad file it warns once and returns null. It is not thread-safe.
TablePtr find_table(const State& state);

/// Makes the table for the state's options unless a sound one is there, and says in a sentence or
/// two what it gives for the start. Progress goes to standard error. Throws a Failure, before any
/// work, if memory or the disk has no room.
std::string solve_game(const State& start, size_t jobs);

}  // namespace kavade
