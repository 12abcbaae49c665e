// A table's file is a heading of text, the slots, and the CRC-32 of both. The heading gives the
// format's version, the byte order and the options, so a file serves only what it was made for.

#pragma once

#include "rules/state.hpp"
#include "search/exact/exact_table.hpp"
#include "system/output.hpp"

namespace kavade {

/// In $KAVADE_TABLES, or else the user's cache folder. Empty if there is neither.
std::string table_path(const State& state);

uint64_t table_file_size(const TableLayout& layout);

void write_table(Output& out, const State& state, std::span<const float> leads);

/// Null if there is no such file. Throws a Failure that says what is wrong with one that is there.
TablePtr open_table(const State& state);

/// Opens each table once, and remarks on one that it will not use.
TablePtr find_table(const State& state);

/// Solves the state's options and writes their table, showing progress on standard error. Throws a
/// Failure, before any work, if memory or the disk has no room; or Interrupted.
void make_table(const State& state, size_t jobs);

}  // namespace kavade
