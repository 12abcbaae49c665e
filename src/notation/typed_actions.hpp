#pragma once

#include <optional>

#include "findings/finding.hpp"
#include "rules/state.hpp"

namespace kavade {

struct TypedActions {
  std::vector<Action> actions;   ///< Those before any error, supplied passes included.
  std::optional<Finding> error;  ///< With no span.
};

/// Reads movetext that goes on from `state`, exactly as a record's would be read.
TypedActions read_typed_actions(const State& state, std::string_view movetext);

}  // namespace kavade
