#pragma once

// The changes that would undo a slip, at or before the main line's fault. The latest places come
// first.

#include <functional>

#include "notation/written_line.hpp"

namespace kavade {

/// One change to the movetext.
struct Edit {
  Suggestion change;
  size_t distance;  ///< From what was typed, in characters.

  /// The same for two ways of writing one change.
  std::string meaning{};
};

/// Returns whether to go on.
using EditVisitor = std::function<bool(Edit)>;

/// One action replaced, dropped or added, or two swapped; the likeliest kinds first.
void for_each_action_edit(const WrittenLine& line, const EditVisitor& visit);

/// Each legal action in place of the one that a finding is about.
void for_each_edit_at(const Finding& finding, const EditVisitor& visit);

/// A line that was typed twice, dropped; or the wrong sign after a number or a move, put right.
void for_each_typing_edit(const WrittenLine& line, const EditVisitor& visit);

/// A turn put in, for a line that was skipped. It has `size` throws, or moves in a game with none.
void for_each_missing_turn(const WrittenLine& line, int size, const EditVisitor& visit);

}  // namespace kavade
