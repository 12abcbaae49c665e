#include "search/estimate.hpp"

#include <fmt/format.h>

#include "rules/all_games.hpp"
#include "search/exact/exact_table.hpp"

namespace kavade {

ExpectedScores estimate(const State& state) {
  ExpectedScores expected_scores{};
  visit_state(state, [&]<class G>(const StateOf<G>& typed) {
    if constexpr (G::info.has_throws)
      expected_scores = NetworkOf<G>(typed.rules())(typed.position());
  });
  return expected_scores;
}

std::string why_estimates_are_rough(const State& state) {
  if (&state.game() == &ChowkaBara::info && ChowkaBara(state.options()).has_house_rule())
    return "under house rules the values are only rough estimates";
  const auto is_usual = [](int value, const OptionInfo& option) {
    return value == option.default_value;
  };
  if (!can_have_table(state) ||
      std::equal(state.options().begin(), state.options().begin() + Singhasan::options.size(),
                 Singhasan::options.begin(), is_usual))
    return "";
  return fmt::format("on this board the values are only rough estimates; for exact ones, run: {}",
                     solve_command_for(state));
}

}  // namespace kavade
