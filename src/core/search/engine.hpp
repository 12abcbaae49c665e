// The interface through which analysis and live play ask for an evaluation, whether from a built-in
// Player or from an external program.

#pragma once

#include "search/exact/exact_table.hpp"
#include "search/game_in_progress.hpp"
#include "search/go_limits.hpp"

namespace kavade {

/// An engine's view of a position.
struct Evaluation {
  std::vector<Action> line{};                       ///< Empty where there is no move to choose.
  std::optional<ExpectedScores> expected_scores{};  ///< Empty if the engine gives no score.
  bool proven = false;
};

class Engine {
 public:
  virtual ~Engine() = default;

  virtual std::string name() const = 0;

  /// Must be called before each game's first search.
  virtual void begin_game(const State& start) = 0;

  /// There must be a move to choose.
  virtual Evaluation search(const GameInProgress& game) = 0;

  /// Searches harder, to confirm that a move is a mistake before it is marked as one.
  virtual Evaluation search_deeper(const GameInProgress& game) { return search(game); }

  /// Tells the engine, after `begin_game`, how many actions will be analysed, so that it can share
  /// out its effort.
  virtual void budget_for_actions(size_t /*actions*/) {}

  /// Asks, after `begin_game`, that no answer in this game depend on the questions before it.
  /// Returns whether the engine can promise that, so that copies of it may share the game.
  virtual bool make_answers_independent() { return false; }

  /// The position's exact value, if the engine can look it up without searching.
  virtual std::optional<ExpectedScores> exact_scores(const State& /*state*/) const { return {}; }
};

/// Returns `given`, or a node limit that suits the game if it sets no time, depth or nodes.
GoLimits limits_for(const State& state, const GoLimits& given);

/// Estimates every seat's score from the mover's. The scores add up to half the number of seats,
/// and the others share the rest equally.
ExpectedScores scores_from_movers_score(const State& state, double movers_score);

/// `should_stop` is polled during each search, at least once. If `find_table` has an exact table
/// for the game, that is used instead of `level`.
std::unique_ptr<Engine> built_in_engine(Level level, const GoLimits& limits, uint64_t seed = 0,
                                        std::function<bool()> should_stop = {},
                                        TableFinder find_table = {});

}  // namespace kavade
