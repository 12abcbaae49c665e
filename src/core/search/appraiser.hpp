#pragma once

#include <unordered_map>

#include "search/adviser.hpp"

namespace kavade {

/// A play is the moves that a seat makes with the throws in its hand: one, in all but Chowka Bara.
/// Whether the move that led here is to be followed by another of the same play.
bool play_goes_on(const State& state);

enum class Effort : bool { usual, harder };

/// Values any position of one game. An engine is asked only where it has a move to choose, so this
/// plays the passes and averages over the throws.
class Appraiser {
 public:
  Appraiser(Adviser& adviser, const State& start) : adviser_(adviser) { adviser.begin_game(start); }

  /// The adviser must give scores, and so this advice has an outlook too. Its line runs at least to
  /// the end of the play.
  Advice appraise(GameFeed& game, Effort effort = Effort::usual);

  Advice appraise_after(GameFeed& game, std::span<const Action> actions,
                        Effort effort = Effort::usual) {
    return game.looking_after(actions, [&] { return appraise(game, effort); });
  }

 private:
  Advice value_of(GameFeed& game, Effort effort, double chance);
  Advice ask(const GameFeed& game, Effort effort);

  Adviser& adviser_;
  std::unordered_map<std::string, Advice> answers_;
};

/// The moves at the start of `line` that make one play.
std::vector<Action> first_play_of(const State& state, std::span<const Action> line);

/// Each legal action, with the mover's expected score after it, best first.
struct ActionValue {
  Action action;
  double score;
  bool is_exact;
};
std::vector<ActionValue> action_values(Appraiser& appraiser, GameFeed& game);

}  // namespace kavade
