#pragma once

#include <optional>

#include "findings/finding.hpp"
#include "rules/state.hpp"

namespace kavade {

struct TypedActions {
  std::vector<Action> actions;  ///< Those before any error, supplied passes included.
  std::vector<int> marks;
  std::vector<std::string> comments;
  std::optional<Finding> error;  ///< With no span.
};

/// Removes and returns the next word, with the whole of any comment that starts in it.
std::string_view take_entry(std::string_view& words);

/// Reads movetext that goes on from `state`, exactly as a record's would be read.
TypedActions read_typed_actions(const State& state, std::string_view movetext);

}  // namespace kavade
