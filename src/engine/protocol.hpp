#pragma once

// The lines of the protocol that both ends must agree on.

#include <chrono>
#include <optional>

#include "rules/history.hpp"
#include "search/player.hpp"

namespace kavade {

using Milliseconds = std::chrono::milliseconds;

/// An engine that lists this option is told every legal move.
inline constexpr std::string_view legal_moves_option = "LegalMoves";

/// An engine that lists this option is given a number before each game, to vary its choices by.
inline constexpr std::string_view shuffle_option = "Shuffle";

/// The words after `go`.
struct GoLimits {
  std::optional<uint64_t> movetime{};
  std::optional<uint64_t> depth{};
  std::optional<uint64_t> nodes{};
  std::array<std::optional<uint64_t>, most_seats> time{};
  std::array<std::optional<uint64_t>, most_seats> increment{};
  bool infinite = false;

  static GoLimits parse(std::string_view words);

  /// Each limit, with a space before it.
  void write(std::string& out) const;

  /// How the built-in engine spends them.
  SearchLimits for_search(int seat, Clock::time_point now) const;
};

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
