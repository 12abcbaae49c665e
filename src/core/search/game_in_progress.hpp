// A game as a referee or an analysis plays through it: the current state, its history, and the UGI
// `position` command that describes it to an engine.

#pragma once

#include <span>

#include "rules/history.hpp"

namespace kavade {

class GameInProgress {
 public:
  explicit GameInProgress(const State& start);
  GameInProgress(const State& start, std::span<const Action> actions);

  const State& state() const { return *state_; }
  const History& history() const { return history_; }
  void advance(Action action);

  /// A point to `rewind` to. It is cheaper than a copy of the whole game, which grows with each
  /// move.
  struct Bookmark {
    StatePtr state;
    size_t positions;
    size_t line_size;
  };
  Bookmark bookmark() const { return {state_->clone(), history_.size(), line_.size()}; }
  void rewind(Bookmark to);

  /// Calls `visit()` with the actions played, and then takes them back.
  template <class Visit>
  auto with_actions_played(std::span<const Action> actions, Visit visit) {
    Bookmark before = bookmark();
    for (const Action action : actions) advance(action);
    auto seen = visit();
    rewind(std::move(before));
    return seen;
  }

  /// Appends the `position` command, with its line feed.
  void write_position(std::string& out) const;

 private:
  StatePtr state_;
  History history_;
  std::string line_;  ///< The start and every move since, in a game without throws.
};

}  // namespace kavade
