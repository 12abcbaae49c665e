#include "study/advice.hpp"

#include <cmath>

#include "study/captions.hpp"

namespace kavade {
namespace {

std::string play_text(const State& before, std::span<const Action> play, MoveStyle style) {
  if (style == MoveStyle::notation) return line_text(before, play);
  std::string text;
  const StatePtr state = before.clone();
  for (const Action action : play) {
    const std::string label = label_of(*state, action);
    // Translators: These are moves, to be made in this order.
    text =
        text.empty() ? label : tr("{first}, then {second}", {{"first", text}, {"second", label}});
    state->apply(action);
  }
  return text;
}

int percent(double score) { return static_cast<int>(std::nearbyint(100 * score)); }

}  // namespace

std::string hint_text(Engine& engine, const State& start, std::span<const Action> actions,
                      MoveStyle style) {
  GameInProgress game(start, actions);
  if (game.state().turn().owed > 0) return tr("Throw first.");
  const Evaluation evaluation = Evaluator(engine, start).evaluate(game, Effort::harder);
  const State& state = game.state();
  if (evaluation.line.empty()) return tr("There is no move to choose.");
  const std::vector<Action> best = first_play_of(state, evaluation.line);
  const double score = evaluation.expected_scores.value()[state.seat()];
  const std::string hint =
      tr(evaluation.proven ? translatable("Try {play}: with best play it scores {score}% (exact).")
                           : translatable("Try {play}: the engine expects {score}% (an estimate)."),
         {{"play", play_text(state, best, style)}, {"score", percent(score)}});
  const std::string purpose = purpose_of(game, best, score);
  return purpose.empty() ? hint : hint + " " + purpose;
}

std::optional<JudgedPlay> judge_last_play(Engine& engine, const State& start,
                                          std::span<const Action> actions, SeatSet seats) {
  const Line line = line_of(actions);
  size_t first = 0;
  std::vector<Action> last;
  const StatePtr state = start.clone();
  for (size_t at = 0; at < line.size(); state->apply(actions[at++])) {
    if (at < first + last.size() || !seats[state->seat()]) continue;
    if (auto play = play_at(*state, line, at); !play.empty()) {
      first = at;
      last = std::move(play);
    }
  }
  if (last.empty()) return std::nullopt;

  GameInProgress game(start, actions.first(first));
  Evaluator evaluator(engine, start);
  MoveAnalysis analysis = analyse_play(evaluator, game, last);
  Explanation explanation = explain(game, last, analysis);
  const bool is_whole = !play_goes_on(*state_after_play(game.state(), last));
  return JudgedPlay{first,    game.state().clone(), std::move(last),
                    is_whole, std::move(analysis),  std::move(explanation)};
}

std::string cost_text(Engine& engine, const State& start, std::span<const Action> actions,
                      SeatSet seats, MoveStyle style) {
  const auto judged = judge_last_play(engine, start, actions, seats);
  if (!judged) return tr("You have made no move yet.");
  const State& before = *judged->before;
  const MoveAnalysis& analysis = judged->analysis;
  std::string_view sentence = analysis.is_exact
                                  ? translatable(
                                        "{play} cost {loss}% (exact): it leaves {score}%, and "
                                        "{better} would have kept {best}%.")
                                  : translatable(
                                        "{play} cost {loss}% (an estimate): it leaves {score}%, "
                                        "and {better} would have kept {best}%.");
  if (percent(analysis.loss) == 0)
    sentence = analysis.is_exact ? translatable("{play} cost nothing (exact).")
                                 : translatable("{play} cost nothing (an estimate).");
  const std::string cost =
      tr(sentence, {{"play", play_text(before, judged->play, style)},
                    {"better", play_text(before, first_play_of(before, analysis.better), style)},
                    {"loss", percent(analysis.loss)},
                    {"score", percent(analysis.score)},
                    {"best", percent(analysis.score + analysis.loss)}});
  // A small loss may be only the search's noise, and then has no reason. A win at once is always
  // worth a word.
  const Explanation& why = judged->explanation;
  const bool is_told = !why.codes.empty() && (analysis.grade() > 0 || why.is_about_immediate_win);
  return is_told ? cost + " " + why.text : cost;
}

}  // namespace kavade
