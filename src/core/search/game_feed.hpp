#pragma once

#include "rules/history.hpp"

namespace kavade {

/// A game in progress, with the `position` line that describes it to an engine.
class GameFeed {
 public:
  explicit GameFeed(const State& start);

  const State& state() const { return *state_; }
  const History& history() const { return history_; }
  void advance(Action action);

  /// Calls `visit()` with the action played, and then takes it back. A copy would cost as much as
  /// the game is long.
  template <class Visit>
  auto looking_after(Action action, Visit visit) {
    StatePtr before = state_->clone();
    const size_t line_size = line_.size();
    advance(action);
    auto seen = visit();
    state_ = std::move(before);
    history_.take_back();
    line_.resize(line_size);
    return seen;
  }

  void write_position(std::string& out) const;

 private:
  StatePtr state_;
  History history_;
  std::string line_;  ///< The start and every move since, in a game without throws.
};

}  // namespace kavade
