#include "search/judgement.hpp"

#include <algorithm>

namespace kavade {
namespace {

/// Empty if the moves cannot all be made, as one play.
std::string position_after_play(const State& start, std::span<const Action> play) {
  const StatePtr state = start.clone();
  for (const Action& action : play) {
    const ActionList legal = state->actions();
    if (std::ranges::find(legal, action) == legal.end()) return "";
    state->apply(action);
  }
  return state->text();
}

/// Puts the moves of the best play in the order of those played, where that changes nothing, and
/// returns how many the two then start with.
size_t start_alike(const State& state, std::span<Action> best, std::span<const Action> played) {
  const std::string goal = position_after_play(state, best);
  size_t shared = 0;
  for (; shared + 1 < std::min(best.size(), played.size()); ++shared) {
    std::vector<Action> reordered(best.begin(), best.end());
    const auto place = reordered.begin() + static_cast<ptrdiff_t>(shared);
    const auto same = std::find(place, reordered.end(), played[shared]);
    if (same == reordered.end()) break;
    std::rotate(place, same, same + 1);
    if (position_after_play(state, reordered) != goal) break;
    std::ranges::copy(reordered, best.begin());
  }
  return shared;
}

/// Both plays are valued from the position after them, so that both get the same search.
Judgement compare(Appraiser& appraiser, GameFeed& game, std::span<const Action> play,
                  Effort effort) {
  const int seat = game.state().seat();
  Judgement judgement{appraiser.appraise_after(game, play, effort)};
  judgement.score = judgement.after.outlook.value()[seat];
  const Advice before = appraiser.appraise(game, effort);
  const std::vector<Action> best_play = first_play_of(game.state(), before.line);
  const Advice best = appraiser.appraise_after(game, best_play, effort);
  judgement.loss = std::max(0.0, best.outlook.value()[seat] - judgement.score);
  judgement.is_exact = judgement.after.proven && best.proven && before.proven;
  judgement.better = best_play;
  judgement.moves_shared = start_alike(game.state(), judgement.better, play);
  judgement.better.insert(judgement.better.end(), best.line.begin(), best.line.end());
  return judgement;
}

}  // namespace

size_t Judgement::grade() const {
  return std::ranges::count_if(lapses,
                               [&](const Lapse& lapse) { return loss >= lapse.least_loss; });
}

Judgement judge_play(Appraiser& appraiser, GameFeed& game, std::span<const Action> play) {
  Judgement first = compare(appraiser, game, play, Effort::usual);
  if (first.grade() == 0 || first.is_exact) return first;
  return compare(appraiser, game, play, Effort::harder);
}

std::vector<Action> play_at(const State& state, const Line& line, size_t from) {
  if (state.turn().owed > 0) return {};
  std::vector<Action> moves;
  for (size_t at = from; at < line.size() && line[at].action.is_move(); ++at) {
    moves.push_back(line[at].action);
    if (!state.game().has_pool) break;
  }
  return first_play_of(state, moves);
}

std::string line_text(const State& start, std::span<const Action> actions) {
  std::string text;
  const StatePtr state = start.clone();
  for (const Action action : actions) {
    if (!text.empty()) text += ' ';
    state->write_action(text, action);
    state->apply(action);
  }
  return text;
}

}  // namespace kavade
