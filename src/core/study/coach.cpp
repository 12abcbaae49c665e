#include "study/coach.hpp"

#include <fmt/format.h>

#include "search/judgement.hpp"

namespace kavade {
namespace {

const char* certainty(bool is_exact) { return is_exact ? "exact" : "an estimate"; }

}  // namespace

std::string hint_text(Adviser& tutor, const State& start, std::span<const Action> actions) {
  GameFeed game(start, actions);
  if (game.state().turn().owed > 0) return "Throw first.";
  const Advice advice = Appraiser(tutor, start).appraise(game, Effort::harder);
  const State& state = game.state();
  if (advice.line.empty()) return "There is no move to choose.";
  return fmt::format("Try {}: {} {:.0f}% ({}).",
                     line_text(state, first_play_of(state, advice.line)),
                     advice.proven ? "with best play it scores" : "the engine expects",
                     100 * advice.outlook.value()[state.seat()], certainty(advice.proven));
}

std::string cost_text(Adviser& tutor, const State& start, std::span<const Action> actions,
                      const std::function<bool(int)>& is_judged) {
  const Line line = line_of(actions);
  size_t first = 0;
  std::vector<Action> last;
  const StatePtr state = start.clone();
  for (size_t at = 0; at < line.size(); state->apply(actions[at++])) {
    if (at < first + last.size() || !is_judged(state->seat())) continue;
    if (auto play = play_at(*state, line, at); !play.empty()) {
      first = at;
      last = std::move(play);
    }
  }
  if (last.empty()) return "You have made no move yet.";

  GameFeed game(start, actions.first(first));
  Appraiser appraiser(tutor, start);
  const Judgement judgement = judge_play(appraiser, game, last);
  const State& before = game.state();
  const std::string played = line_text(before, last);
  constexpr double least_shown = 0.005;
  if (judgement.loss < least_shown)
    return fmt::format("{} cost nothing ({}).", played, certainty(judgement.is_exact));
  return fmt::format("{} cost {:.2f} ({}): it leaves {:.0f}%, and {} would have kept {:.0f}%.",
                     played, judgement.loss, certainty(judgement.is_exact), 100 * judgement.score,
                     line_text(before, first_play_of(before, judgement.better)),
                     100 * (judgement.score + judgement.loss));
}

}  // namespace kavade
