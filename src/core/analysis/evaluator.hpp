#pragma once

#include <unordered_map>

#include "record/record.hpp"
#include "search/engine.hpp"

namespace kavade {

/// A play is the moves that a seat makes with the throws in its hand: one, in all but Chowka Bara.
/// Whether the move that led here is to be followed by another of the same play.
bool play_goes_on(const State& state);

enum class Effort : bool { usual, harder };

/// Values any position of one game. An engine is asked only where it has a move to choose, so this
/// plays the passes and averages over the throws.
class Evaluator {
 public:
  Evaluator(Engine& engine, const State& start) : engine_(engine) { engine.begin_game(start); }

  /// The adviser must give scores, and so this advice has an outlook too. Its line runs at least to
  /// the end of the play.
  Evaluation evaluate(GameInProgress& game, Effort effort = Effort::usual);

  Evaluation evaluate_after(GameInProgress& game, std::span<const Action> actions,
                            Effort effort = Effort::usual) {
    return game.with_actions_played(actions, [&] { return evaluate(game, effort); });
  }

 private:
  Evaluation value_of(GameInProgress& game, Effort effort, double chance);
  Evaluation ask(const GameInProgress& game, Effort effort);

  Engine& engine_;
  std::unordered_map<std::string, Evaluation> answers_;
};

/// The moves at the start of `line` that make one play.
std::vector<Action> first_play_of(const State& state, std::span<const Action> line);

/// Each legal action, with the mover's expected score after it, best first.
struct ActionValue {
  Action action;
  double score;
  bool is_exact;
};
std::vector<ActionValue> action_values(Evaluator& evaluator, GameInProgress& game);

/// From the mildest.
struct Mistake {
  double min_loss;
  int mark;
};
inline constexpr std::array<Mistake, 3> mistakes{{{0.05, 6}, {0.12, 2}, {0.25, 4}}};

/// What a play is worth beside the best one.
struct MoveAnalysis {
  Evaluation after;  ///< The position that it led to.
  double score = 0;  ///< The mover's there.
  double loss = 0;
  bool is_exact = false;

  /// From where the play began. It starts as the play did for as long as it can.
  std::vector<Action> better{};
  size_t moves_shared = 0;

  /// How many of `lapses` the loss reaches.
  size_t grade() const;
};

/// The game must have a move to choose, and `play` is the one that was made there. It is blamed
/// only if a second, harder search agrees.
MoveAnalysis analyse_play(Evaluator& evaluator, GameInProgress& game, std::span<const Action> play);

/// The play that begins at `line[from]`, where the game is in `state`. Empty if there was no choice
/// of move: for a throw, a pass, or a move that was made while a throw was still owed.
std::vector<Action> play_at(const State& state, const Line& line, size_t from);

}  // namespace kavade
