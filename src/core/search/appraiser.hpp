#pragma once

#include <unordered_map>

#include "search/adviser.hpp"

namespace kavade {

/// Values any position of one game. An engine is asked only where it has a move to choose, so this
/// plays the passes and averages over the throws.
class Appraiser {
 public:
  Appraiser(Adviser& adviser, const State& start) : adviser_(adviser) { adviser.begin_game(start); }

  /// The adviser must give scores, and so this advice has an outlook too.
  Advice appraise(GameFeed& game) { return appraise(game, 1); }

  Advice appraise_after(GameFeed& game, Action action, double chance = 1) {
    return game.looking_after(action, [&] { return appraise(game, chance); });
  }

 private:
  Advice appraise(GameFeed& game, double chance);
  Advice ask(const GameFeed& game);

  Adviser& adviser_;
  std::unordered_map<std::string, Advice> answers_;
};

}  // namespace kavade
