#include "analysis/evaluator.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

#include "search/estimate.hpp"

namespace kavade {
namespace {

/// The text of the position after the moves, or empty if they are not legal in this order.
std::string position_after_play(const State& start, std::span<const Action> play) {
  const StatePtr state = start.clone();
  for (const Action& action : play) {
    const ActionList legal = state->actions();
    if (std::ranges::find(legal, action) == legal.end()) return "";
    state->apply(action);
  }
  return state->text();
}

/// Reorders the moves of the best play to match those played, as long as it still reaches the same
/// position. Returns how many moves the two then have in common at the start.
size_t align_with_played(const State& state, std::span<Action> best,
                         std::span<const Action> played) {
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
MoveAnalysis compare_with_best(Evaluator& evaluator, GameInProgress& game,
                               std::span<const Action> play, Effort effort) {
  const int seat = game.state().seat();
  MoveAnalysis analysis{evaluator.evaluate_after(game, play, effort)};
  analysis.score = analysis.after.expected_scores.value()[seat];
  const Evaluation before = evaluator.evaluate(game, effort);
  const std::vector<Action> best_play = first_play_of(game.state(), before.line);
  const Evaluation best = evaluator.evaluate_after(game, best_play, effort);
  analysis.loss = std::max(0.0, best.expected_scores.value()[seat] - analysis.score);
  analysis.is_exact = analysis.after.proven && best.proven && before.proven;
  analysis.better = best_play;
  analysis.moves_shared = align_with_played(game.state(), analysis.better, play);
  analysis.better.insert(analysis.better.end(), best.line.begin(), best.line.end());
  return analysis;
}

}  // namespace

bool play_goes_on(const State& state) {
  return state.game().has_pool && state.turn().owed == 0 && !state.is_over() && !state.must_pass();
}

Evaluation Evaluator::evaluate(GameInProgress& game, Effort effort) {
  Evaluation evaluation = expected_value(game, effort, 1);
  if (evaluation.line.empty() || !game.state().game().has_pool) return evaluation;
  GameInProgress::Bookmark start = game.bookmark();
  for (size_t made = 0; made == 0 || play_goes_on(game.state()); ++made) {
    if (made == evaluation.line.size())
      std::ranges::copy(ask_engine(game, effort).line, std::back_inserter(evaluation.line));
    game.advance(evaluation.line[made]);
  }
  game.rewind(std::move(start));
  return evaluation;
}

/// The throw is valued just as it is within the average. Valued afresh, it would be followed
/// further through a run of passes, and any bias of the estimate would then add up as luck.
double Evaluator::luck_of(GameInProgress& game, Action thrown) {
  const int seat = game.state().seat();
  const double chance = game.state().shells().chance_of(thrown.value);
  const double average = expected_value(game, Effort::usual, 1).expected_scores.value()[seat];
  const Evaluation after = game.with_actions_played(
      {&thrown, 1}, [&] { return expected_value(game, Effort::usual, chance); });
  return after.expected_scores.value()[seat] - average;
}

/// `chance` is the probability of the throws made so far. A run of throws and passes can go on for
/// ever, so an unlikely branch is cut off with a static estimate.
Evaluation Evaluator::expected_value(GameInProgress& game, Effort effort, double chance) {
  constexpr double min_chance_to_search = 1.0 / 40;
  const State& state = game.state();
  const auto after = [&](Action action, double then) {
    return game.with_actions_played({&action, 1},
                                    [&] { return expected_value(game, effort, then); });
  };
  if (const auto result = state.result()) return {{}, scores_of(*result), true};
  if (state.must_pass()) {
    const Evaluation evaluation = after(Action::passing(), chance);
    return {{}, evaluation.expected_scores, evaluation.proven};
  }
  if (state.turn().owed == 0) return ask_engine(game, effort);
  if (const auto exact = engine_.exact_scores(state)) return {{}, exact, true};
  if (chance < min_chance_to_search) return {{}, estimate(state)};
  ExpectedScores mean{};
  bool proven = true;
  const Shells shells = state.shells();
  for (const int thrown : shells.values()) {
    const Evaluation evaluation =
        after(Action::throwing(thrown), chance * shells.chance_of(thrown));
    for (int seat = 0; seat < max_seats; ++seat)
      mean[seat] += shells.chance_of(thrown) * evaluation.expected_scores.value()[seat];
    proven = proven && evaluation.proven;
  }
  return {{}, mean, proven};
}

Evaluation Evaluator::ask_engine(const GameInProgress& game, Effort effort) {
  // Only recent positions are asked for again, so a full cache is simply cleared.
  constexpr size_t max_cached = 4096;
  if (cache_.size() == max_cached) cache_.clear();
  // Where repetition counts, a position's value depends on the history. The key has all that a
  // search takes from it, so that the cache changes no answer.
  std::string key = game.state().text() + (effort == Effort::harder ? "!" : " ") +
                    std::to_string(game.history().size());
  for (const uint64_t repeated : game.history().repeated()) append_number(key += ' ', repeated);
  if (const auto known = cache_.find(key); known != cache_.end()) return known->second;
  Evaluation evaluation =
      effort == Effort::harder ? engine_.search_deeper(game) : engine_.search(game);
  return cache_[key] = std::move(evaluation);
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

std::vector<ActionValue> action_values(Evaluator& evaluator, GameInProgress& game,
                                       const ActionList& actions) {
  std::vector<ActionValue> values;
  for (const Action action : actions) {
    const Evaluation evaluation = evaluator.evaluate_after(game, {&action, 1});
    values.push_back({action, evaluation.expected_scores.value(), evaluation.proven});
  }
  return values;
}

void sort_best_first(std::vector<ActionValue>& values, int seat) {
  std::ranges::stable_sort(values, std::greater(),
                           [seat](const ActionValue& value) { return value.scores[seat]; });
}

std::vector<std::vector<double>> legal_move_values(const Record& record, Engine& engine,
                                                   const Progress& progress) {
  size_t legal_moves = 0;
  const StatePtr state = record.start->clone();
  for (const Node& node : record.main) {
    if (node.action.is_move()) legal_moves += state->moves().size();
    state->apply(node.action);
  }
  Evaluator evaluator(engine, *record.start);
  engine.budget_for_actions(legal_moves);
  GameInProgress game(*record.start);
  std::vector<std::vector<double>> rows;
  for (size_t done = 0; const Node& node : record.main) {
    progress(done++, record.main.size());
    if (node.action.is_move()) {
      const int seat = game.state().seat();
      std::vector<double>& row = rows.emplace_back();
      for (const ActionValue& value : action_values(evaluator, game, game.state().moves()))
        row.push_back(value.scores[seat]);
    }
    game.advance(node.action);
  }
  return rows;
}

size_t MoveAnalysis::grade() const {
  return std::ranges::count_if(mistakes,
                               [&](const Mistake& mistake) { return loss >= mistake.min_loss; });
}

MoveAnalysis analyse_play(Evaluator& evaluator, GameInProgress& game,
                          std::span<const Action> play) {
  assert(!play.empty() && game.state().turn().owed == 0);
  MoveAnalysis first = compare_with_best(evaluator, game, play, Effort::usual);
  if (first.grade() == 0 || first.is_exact) return first;
  return compare_with_best(evaluator, game, play, Effort::harder);
}

std::vector<Action> play_at(const State& state, const Line& line, size_t from) {
  assert(from < line.size());
  if (state.turn().owed > 0) return {};
  std::vector<Action> moves;
  for (size_t at = from; at < line.size() && line[at].action.is_move(); ++at) {
    moves.push_back(line[at].action);
    if (!state.game().has_pool) break;
  }
  return first_play_of(state, moves);
}

}  // namespace kavade
