// The engine's side of UGI's `position` command: parses it, and keeps the resulting state and
// history. GameInProgress is the side that writes the command.

#pragma once

#include <functional>

#include "rules/history.hpp"

namespace kavade {

class EnginePosition {
 public:
  explicit EnginePosition(StatePtr start);

  /// Reads the words after `position`. After a refusal, `is_set` is false until the next success.
  /// `visit_earlier` is shown each position from which this call plays an action.
  MaybeRefusal set(std::string_view words,
                   const std::function<void(const State&)>& visit_earlier = {});

  bool is_set() const { return is_set_; }
  const State& start() const { return *start_; }
  const State& state() const { return *state_; }
  const History& history() const { return history_; }

  /// The result, or none while the game goes on. A referee that knows no rules relies on this to
  /// end the game, so a third repetition draws and an unreadable move forfeits.
  std::optional<Result> result() const;

 private:
  /// Sets up the "startpos" or "fen" part, and returns the moves after it.
  Checked<std::string_view> restart(std::string_view words);

  StatePtr start_;
  StatePtr state_;
  History history_;
  std::string words_;
  bool is_set_ = true;
  bool has_bad_move_ = false;
};

}  // namespace kavade
