#pragma once

#include "rules/state.hpp"

namespace kavade {

/// Solves the state's options and writes their table, showing progress on standard error. Throws a
/// Failure, before any work, if memory or the disk has no room; or Interrupted.
void make_table(const State& state, size_t jobs);

}  // namespace kavade
