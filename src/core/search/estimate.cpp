#include "search/estimate.hpp"

#include "rules/all_games.hpp"
#include "rules/options.hpp"
#include "search/exact/exact_table.hpp"
#include "text/front_advice.hpp"

namespace kavade {

ExpectedScores estimate(const State& state) {
  assert(state.turn().owed > 0);
  ExpectedScores scores{};
  visit_state(state, [&]<class G>(const StateOf<G>& typed) {
    if constexpr (G::info.has_throws) scores = NetworkOf<G>(typed.rules())(typed.position());
  });
  return scores;
}

std::string why_estimates_are_rough(const State& state) {
  if (&state.game() == &ChowkaBara::info && ChowkaBara(state.options()).has_house_rule())
    return tr("under house rules the values are only rough estimates");
  if (!can_have_table(state) || state.options() == with_defaults(state.game(), {})) return "";
  return with_advice(
      tr("on this board the values are only rough estimates"), FrontAdvice::solve,
      {{"game", state.game().id}, {"rules", options_text(state.game(), state.options())}});
}

}  // namespace kavade
