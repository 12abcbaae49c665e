#include "terminal/coach.hpp"

#include <fmt/format.h>

#include "search/judgement.hpp"

namespace kavade {
namespace {

GameFeed feed_of(const Record& record, size_t actions) {
  GameFeed game(*record.start);
  for (const Node& node : std::span(record.main).first(actions)) game.advance(node.action);
  return game;
}

const char* certainty(bool is_exact) { return is_exact ? "exact" : "an estimate"; }

}  // namespace

std::string Coach::hint(const LiveGame& live) {
  const State& state = live.state();
  if (state.turn().owed > 0) return "Throw first.";
  GameFeed game = feed_of(live.record(), live.record().main.size());
  const Advice advice = Appraiser(*tutor_, *live.record().start).appraise(game, Effort::harder);
  if (advice.line.empty()) return "There is no move to choose.";
  return fmt::format("Try {}: {} {:.0f}% ({}).",
                     line_text(state, first_play_of(state, advice.line)),
                     advice.proven ? "with best play it scores" : "the engine expects",
                     100 * advice.outlook.value()[state.seat()], certainty(advice.proven));
}

std::string Coach::cost_of_last_play(const Record& record,
                                     const std::function<bool(int)>& is_person) {
  size_t start = 0;
  std::vector<Action> last;
  const StatePtr state = record.start->clone();
  for (size_t at = 0; at < record.main.size(); state->apply(record.main[at++].action)) {
    if (at < start + last.size() || !is_person(state->seat())) continue;
    if (auto play = play_at(*state, record.main, at); !play.empty()) {
      start = at;
      last = std::move(play);
    }
  }
  if (last.empty()) return "You have made no move yet.";

  GameFeed game = feed_of(record, start);
  Appraiser appraiser(*tutor_, *record.start);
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
