// The built-in players. `make_player` picks the algorithm for a game and a level, and `think`
// chooses a move within some SearchLimits.

#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "rules/history.hpp"

namespace kavade {

using Clock = std::chrono::steady_clock;

enum class Level : uint8_t { random, greedy, search, exact };
inline constexpr std::array<std::string_view, 4> level_names{"random", "greedy", "search", "exact"};

/// The engine's name, of the form "Kavade VERSION LEVEL".
std::string built_in_name(Level level);

/// What a player makes of a position.
struct SearchResult {
  std::vector<Action> line{};     ///< The principal variation, which is never empty.
  std::optional<double> score{};  ///< The mover's expected score.
  std::optional<ExpectedScores> expected_scores{};  ///< Every seat's, if known.
  int depth = 0;
  uint64_t nodes = 0;
  bool proven = false;  ///< The score is the value of the position, not a guess.
};

struct SearchLimits {
  static constexpr int deepest = 64;

  int depth = deepest;
  uint64_t nodes = UINT64_MAX;
  Clock::time_point deadline = Clock::time_point::max();
  std::function<bool()> should_stop{};                ///< Asked every few hundred nodes.
  std::function<void(const SearchResult&)> report{};  ///< Told of each finished depth.
  std::vector<Action> only{};  ///< If not empty, the search chooses among these legal moves.
};

/// A built-in player, for one game under one set of options.
class Player {
 public:
  virtual ~Player() = default;

  /// The game must not be over, and no throw may be owed. `random` breaks ties.
  virtual SearchResult search(const State& state, const History& history,
                              const SearchLimits& limits, Random& random) = 0;
};

/// Does any slow preparation now, off the clock. `exact` gives the same player as `search` here;
/// see `make_exact_player`.
std::unique_ptr<Player> make_player(Level level, const State& start);

}  // namespace kavade
