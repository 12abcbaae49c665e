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

  /// For a referee that holds no rules, whose game might otherwise never end: a third repetition
  /// counts, and a seat forfeits by a move that is not legal. Nothing while the game goes on.
  std::optional<Result> result() const;

 private:
  /// Returns the words that are left.
  Checked<std::string_view> restart(std::string_view words);

  StatePtr start_;
  StatePtr state_;
  History history_;
  std::string words_;
  bool is_set_ = true;
  bool has_bad_move_ = false;
};

}  // namespace kavade
