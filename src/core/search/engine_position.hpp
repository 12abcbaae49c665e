#pragma once

#include "rules/history.hpp"

namespace kavade {

/// The position that a referee has given an engine of ours.
class EnginePosition {
 public:
  explicit EnginePosition(StatePtr start);

  /// Takes the words after `position`. After a refusal it is unset until the next call.
  MaybeRefusal set(std::string_view words);

  bool is_set() const { return is_set_; }
  const State& start() const { return *start_; }
  const State& state() const { return *state_; }
  const History& history() const { return history_; }

  /// A third repetition counts, or another referee's game might never end.
  bool is_over() const { return state_->is_over() || history_.allows_draw(); }

 private:
  /// Returns the words that are left.
  Checked<std::string_view> restart(std::string_view words);

  StatePtr start_;
  StatePtr state_;
  History history_;
  std::string words_;
  bool is_set_ = true;
};

}  // namespace kavade
