#include "search/appraiser.hpp"

#include <algorithm>
#include <iterator>

#include "search/estimate.hpp"

namespace kavade {

bool play_goes_on(const State& state) {
  return state.game().has_pool && state.turn().owed == 0 && !state.is_over() && !state.must_pass();
}

Advice Appraiser::appraise(GameFeed& game, Effort effort) {
  Advice advice = value_of(game, effort, 1);
  if (advice.line.empty() || !game.state().game().has_pool) return advice;
  GameFeed::Bookmark start = game.bookmark();
  for (size_t made = 0; made == 0 || play_goes_on(game.state()); ++made) {
    if (made == advice.line.size())
      std::ranges::copy(ask(game, effort).line, std::back_inserter(advice.line));
    game.advance(advice.line[made]);
  }
  game.rewind(std::move(start));
  return advice;
}

/// `chance` is that of the throws so far. Runs of throws and passes have no end, so the unlikely
/// ones are estimated with no search.
Advice Appraiser::value_of(GameFeed& game, Effort effort, double chance) {
  constexpr double least_to_throw_on = 1.0 / 40;
  const State& state = game.state();
  const auto after = [&](Action action, double then) {
    return game.looking_after({&action, 1}, [&] { return value_of(game, effort, then); });
  };
  if (const auto result = state.result()) return {{}, outlook_of(*result), true};
  if (state.must_pass()) {
    const Advice advice = after(Action::passing(), chance);
    return {{}, advice.outlook, advice.proven};
  }
  if (state.turn().owed == 0) return ask(game, effort);
  if (const auto exact = adviser_.exact_outlook(state)) return {{}, exact, true};
  if (chance < least_to_throw_on) return {{}, estimate(state)};
  Outlook mean{};
  bool proven = true;
  const Shells shells = state.shells();
  for (const int thrown : shells.values()) {
    const Advice advice = after(Action::throwing(thrown), chance * shells.chance_of(thrown));
    for (int seat = 0; seat < most_seats; ++seat)
      mean[seat] += shells.chance_of(thrown) * advice.outlook.value()[seat];
    proven = proven && advice.proven;
  }
  return {{}, mean, proven};
}

Advice Appraiser::ask(const GameFeed& game, Effort effort) {
  // Only recent answers are asked for again.
  constexpr size_t most_remembered = 4096;
  if (answers_.size() == most_remembered) answers_.clear();
  // Where repetition counts, the same position later in the game is another question.
  const std::string question = game.state().text() + (effort == Effort::harder ? "!" : " ") +
                               std::to_string(game.history().size());
  if (const auto known = answers_.find(question); known != answers_.end()) return known->second;
  Advice advice = effort == Effort::harder ? adviser_.advise_harder(game) : adviser_.advise(game);
  return answers_[question] = std::move(advice);
}

std::vector<Action> first_play_of(const State& state, std::span<const Action> line) {
  std::vector<Action> play;
  const StatePtr reached = state.clone();
  for (const Action action : line) {
    if (!action.is_move() || (!play.empty() && !play_goes_on(*reached))) break;
    play.push_back(action);
    reached->apply(action);
  }
  return play;
}

std::vector<ActionValue> action_values(Appraiser& appraiser, GameFeed& game) {
  const int seat = game.state().seat();
  std::vector<ActionValue> values;
  for (const Action action : game.state().actions()) {
    const Advice advice = appraiser.appraise_after(game, {&action, 1});
    values.push_back({action, advice.outlook.value()[seat], advice.proven});
  }
  std::ranges::stable_sort(values, std::greater(), &ActionValue::score);
  return values;
}

}  // namespace kavade
