#include "app/values.hpp"

#include "search/estimate.hpp"

namespace kavade::app {

PositionValues evaluate(const State& state, Engine& engine) {
  if (const auto result = state.result()) return {scores_of(*result)};
  GameInProgress game(state);
  Evaluator evaluator(engine, state);
  PositionValues values{.actions = action_values(evaluator, game, state.actions())};
  sort_best_first(values.actions, state.seat());
  values.is_exact = std::ranges::all_of(values.actions, &ActionValue::is_exact);
  if (state.turn().owed == 0) values.scores = values.actions.front().scores;
  for (const ActionValue& value : values.actions) {
    for (int seat = 0; value.action.is_throw() && seat < state.seats(); ++seat)
      values.scores[seat] += state.shells().chance_of(value.action.value) * value.scores[seat];
  }
  return values;
}

PositionValues evaluate(const State& state, const ExactTable& table) {
  PositionValues values{table.expected_scores(state)};
  const ActionList actions = state.actions();
  values.actions.reserve(actions.size());
  for (const Action action : actions)
    values.actions.push_back({action, table.expected_scores(*state.after(action)), true});
  sort_best_first(values.actions, state.seat());
  return values;
}

std::string estimate_warning(const State& state) { return why_estimates_are_rough(state); }

}  // namespace kavade::app
