#pragma once

#include "search/exact/exact_table.hpp"
#include "search/game_in_progress.hpp"
#include "search/go_limits.hpp"

namespace kavade {

/// An engine's view of a position.
struct Evaluation {
  std::vector<Action> line{};                       ///< Empty where there is no move to choose.
  std::optional<ExpectedScores> expected_scores{};  ///< Nothing from an engine that gives no score.
  bool proven = false;
};

/// An engine to put questions to: the built-in one, or one that a front provides.
class Engine {
 public:
  virtual ~Engine() = default;

  virtual std::string name() const = 0;

  /// Before each game.
  virtual void begin_game(const State& start) = 0;

  /// There must be a move to choose.
  virtual Evaluation search(const GameInProgress& game) = 0;

  /// For a second opinion, before a move is blamed.
  virtual Evaluation search_deeper(const GameInProgress& game) { return search(game); }

  /// After begin_game(): so many actions are to be judged, in a time that someone will wait for.
  virtual void pace_for(size_t /*actions*/) {}

  /// For any position, where that needs no thought.
  virtual std::optional<ExpectedScores> exact_scores(const State& /*state*/) const { return {}; }
};

/// With no limit given, a number of nodes that suits the game.
GoLimits limits_for(const State& state, const GoLimits& given);

/// The scores of a game add up to half its seats. With more than two, all that the mover's says of
/// the others is their mean.
ExpectedScores scores_from_movers(const State& state, double movers_score);

/// `should_stop` is asked now and then, and at least once for each piece of advice. Where
/// `find_table` gives a table, that takes the place of the level.
std::unique_ptr<Engine> built_in_engine(Level level, const GoLimits& limits, uint64_t seed = 0,
                                        std::function<bool()> should_stop = {},
                                        TableFinder find_table = {});

}  // namespace kavade
