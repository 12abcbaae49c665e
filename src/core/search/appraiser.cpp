#include "search/appraiser.hpp"

namespace kavade {

/// `chance` is that of the throws so far. Runs of throws and passes have no end, so the unlikely
/// ones get the game's own guess.
Advice Appraiser::appraise(GameFeed& game, double chance) {
  constexpr double least_to_throw_on = 1.0 / 40;
  constexpr double least_to_ask = 1.0 / 200;
  const State& state = game.state();
  if (const auto result = state.result()) return {{}, outlook_of(*result), true};
  if (chance < (state.turn().owed > 0 ? least_to_throw_on : least_to_ask))
    return {{}, state.outlook()};
  if (state.must_pass()) {
    Advice advice = appraise_after(game, Action::passing(), chance);
    advice.line.clear();
    return advice;
  }
  if (state.turn().owed == 0) return ask(game);
  Outlook mean{};
  bool proven = true;
  const Shells shells = state.shells();
  for (const int thrown : shells.values()) {
    const Advice advice =
        appraise_after(game, Action::throwing(thrown), chance * shells.chance_of(thrown));
    for (int seat = 0; seat < most_seats; ++seat)
      mean[seat] += shells.chance_of(thrown) * advice.outlook.value()[seat];
    proven = proven && advice.proven;
  }
  return {{}, mean, proven};
}

Advice Appraiser::ask(const GameFeed& game) {
  // Only recent answers are asked for again.
  constexpr size_t most_remembered = 4096;
  if (answers_.size() == most_remembered) answers_.clear();
  // Where repetition counts, the same position later in the game is another question.
  const std::string position = game.state().text() + " " + std::to_string(game.history().size());
  if (const auto known = answers_.find(position); known != answers_.end()) return known->second;
  return answers_[position] = adviser_.advise(game);
}

}  // namespace kavade
