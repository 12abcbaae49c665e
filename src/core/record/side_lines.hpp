#pragma once

#include "record/record.hpp"

namespace kavade {

/// Keeps a line that went on from the first `from` actions of `main`, as a variation. Where it
/// cannot replace the next action, it starts with as many earlier ones as it must. Returns false,
/// and leaves `line` alone, if `main` has no action that it could replace.
bool add_side_line(Line& main, size_t from, Line& line);

}  // namespace kavade
