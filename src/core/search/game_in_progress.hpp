#pragma once

#include <span>

#include "rules/history.hpp"

namespace kavade {

/// A game in progress, with the `position` line that describes it to an engine.
class GameInProgress {
 public:
  explicit GameInProgress(const State& start);
  GameInProgress(const State& start, std::span<const Action> actions);

  const State& state() const { return *state_; }
  const History& history() const { return history_; }
  void advance(Action action);

  /// A place to come back to. A copy of the feed would cost as much as the game is long.
  struct Bookmark {
    StatePtr state;
    size_t positions;
    size_t line_size;
  };
  Bookmark bookmark() const { return {state_->clone(), history_.size(), line_.size()}; }
  void rewind(Bookmark to);

  /// Calls `visit()` with the actions played, and then takes them back.
  template <class Visit>
  auto looking_after(std::span<const Action> actions, Visit visit) {
    Bookmark before = bookmark();
    for (const Action action : actions) advance(action);
    auto seen = visit();
    rewind(std::move(before));
    return seen;
  }

  void write_position(std::string& out) const;

 private:
  StatePtr state_;
  History history_;
  std::string line_;  ///< The start and every move since, in a game without throws.
};

}  // namespace kavade
