// Scores positions with an Engine, and compares what was played with the best play.
//
// A "play" is all the moves that a seat makes with the throws in its hand. It is a single move in
// every game but Chowka Bara.

#pragma once

#include <functional>
#include <unordered_map>

#include "record/record.hpp"
#include "search/engine.hpp"

namespace kavade {

/// Whether the move that led to this state must be followed by another of the same play.
bool play_goes_on(const State& state);

/// Is told how many of a game's actions are done, and how many there are.
using Progress = std::function<void(size_t, size_t)>;
inline void ignore_progress(size_t /*done*/, size_t /*all*/) {}

enum class Effort : bool { usual, harder };

/// Scores any position of one game. An engine is asked only where there is a move to choose, so
/// this class plays the forced passes and averages over the throws, as expectimax does at a chance
/// node.
class Evaluator {
 public:
  Evaluator(Engine& engine, const State& start) : engine_(engine) { engine.begin_game(start); }

  /// The engine must give scores, so the result always has them. Its line runs at least to the end
  /// of the current play. The game is left as it was.
  Evaluation evaluate(GameInProgress& game, Effort effort = Effort::usual);

  Evaluation evaluate_after(GameInProgress& game, std::span<const Action> actions,
                            Effort effort = Effort::usual) {
    return game.with_actions_played(actions, [&] { return evaluate(game, effort); });
  }

  /// How much more the throw is worth to the mover than the average throw here.
  double luck_of(GameInProgress& game, Action thrown);

 private:
  Evaluation expected_value(GameInProgress& game, Effort effort, double chance);
  Evaluation ask_engine(const GameInProgress& game, Effort effort);

  Engine& engine_;
  std::unordered_map<std::string, Evaluation> cache_;
};

/// The moves at the start of `line` that make one play.
std::vector<Action> first_play_of(const State& state, std::span<const Action> line);

struct ActionValue {
  Action action;
  ExpectedScores scores;  ///< Every seat's, after the action.
  bool is_exact;
};

/// Values each of these actions, which must be legal, and keeps their order.
std::vector<ActionValue> action_values(Evaluator& evaluator, GameInProgress& game,
                                       const ActionList& actions);

/// Puts the best action for the seat first. Equal actions keep their order.
void sort_best_first(std::vector<ActionValue>& values, int seat);

/// For each move of the main line, the mover's expected score after each move that was legal there,
/// in the order of State::moves. The engine shares one game's effort among them.
std::vector<std::vector<double>> legal_move_values(const Record& record, Engine& engine,
                                                   const Progress& progress);

/// A grade of mistake: a play that loses at least this much expected score gets this mark.
struct Mistake {
  double min_loss;
  int mark;
};

/// The grades ?!, ? and ??, from the mildest to the worst.
inline constexpr std::array<Mistake, 3> mistakes{{{0.05, 6}, {0.12, 2}, {0.25, 4}}};

/// How a play compares with the best one.
struct MoveAnalysis {
  Evaluation after;  ///< Evaluates the position that the play led to.
  double score = 0;  ///< The mover's expected score in that position.
  double loss = 0;   ///< How much more the best play would have scored.
  bool is_exact = false;

  /// The best line from where the play began. Its first `moves_shared` moves are those played.
  std::vector<Action> better{};
  size_t moves_shared = 0;

  /// How many of the thresholds in `mistakes` the loss reaches; 0 for a good play.
  size_t grade() const;
};

/// Analyses `play`, which was made from the current position. There must be a move to choose there.
/// A play counts as a mistake only if a second search agrees, which is a deeper one if the engine
/// is the built-in one.
MoveAnalysis analyse_play(Evaluator& evaluator, GameInProgress& game, std::span<const Action> play);

/// The play that begins at `line[from]`, where the game is in `state`. Empty if there was no choice
/// of move: for a throw, a pass, or a move that was made while a throw was still owed.
std::vector<Action> play_at(const State& state, const Line& line, size_t from);

}  // namespace kavade
