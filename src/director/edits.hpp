#pragma once

#include <functional>

#include "record/reading.hpp"

namespace kavade {

/// One change to the movetext.
struct Edit {
  Suggestion change;
  size_t distance;  ///< From what was typed, in characters.

  /// The same for two ways of writing one change.
  std::string meaning;
};

/// Returns whether to go on.
using EditVisitor = std::function<bool(Edit)>;

/// The changes that a slip of the pen would need, at or before the main line's fault: one action
/// replaced, dropped or added, or two swapped. The likeliest kinds and the latest places come
/// first.
void for_each_main_line_edit(Span movetext, const Reading& reading, const EditVisitor& visit);

/// Each legal action in place of the one that a finding is about.
void for_each_edit_at(const Finding& finding, const EditVisitor& visit);

}  // namespace kavade
