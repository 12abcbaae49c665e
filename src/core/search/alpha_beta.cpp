#include "search/alpha_beta.hpp"

#include "rules/state_of.hpp"

namespace kavade {

AlphaBeta::AlphaBeta(const Talluka& rules, Weights weights)
    : rules_(rules), network_(rules, weights) {}

SearchResult AlphaBeta::search(const State& state, const History& history,
                               const SearchLimits& limits, Random& random) {
  const Position& root = static_cast<const StateOf<Talluka>&>(state).position();
  ActionList actions = shuffled_actions(state, limits, random);
  SearchBudget budget(limits);
  budget_ = &budget;
  history_ = &history;
  may_have_repeated_.reset();
  for (const uint64_t key : history.repeated())
    may_have_repeated_.set(key % may_have_repeated_.size());
  is_written_.reset();
  history_scores_ = {};
  path_[0] = Talluka::key(root);
  int last_score = 0;
  SearchResult searched = budget.deepen_iteratively([&](int depth) {
    const int score = search_actions(root, actions, depth, 0, {-win, win});
    // Averaging two depths cancels the odd-even effect, which favours whoever moved last.
    const double smoothed = depth == 1 ? score : (score + last_score) / 2.0;
    last_score = score;
    const bool decided = std::abs(score) > decisive;
    return SearchResult{
        .line = principal_variation(root, actions[0], decided ? win - std::abs(score) : depth),
        .score = decided ? (score > 0 ? 1 : 0) : chance_from_log_odds(smoothed / log_odds_scale),
        .proven = decided};
  });
  // The depth that was cut short may already have found a better move.
  if (actions[0] != searched.line.front()) searched.line = {actions[0]};
  return searched;
}

const AlphaBeta::TableEntry* AlphaBeta::probe_table(uint64_t key) const {
  const size_t slot = key % table_size;
  return is_written_[slot] && table_[slot].key_check == key >> 32U ? &table_[slot] : nullptr;
}

/// Adjusts a winning or losing score by some plies. The table counts a win's distance from the
/// stored position, and the search counts it from the root.
int AlphaBeta::shift_distance(int score, int plies) {
  if (std::abs(score) <= decisive) return score;
  return score > 0 ? score + plies : score - plies;
}

bool AlphaBeta::is_repetition(uint64_t key, int ply) const {
  for (int earlier = ply - 2; earlier >= 0; earlier -= 2) {
    if (path_[earlier] == key) return true;
  }
  return may_have_repeated_[key % may_have_repeated_.size()] && history_->would_allow_draw(key);
}

int& AlphaBeta::history_score(int seat, Move move) {
  return history_scores_[seat][talluka::push_index(move.from, move.to - move.from)];
}

/// Puts the transposition table's move first, and the others in order of their history scores.
void AlphaBeta::order_moves(ActionList& actions, int seat, const TableEntry* entry) {
  const auto rank = [&](Action action) {
    return entry != nullptr && action.move == entry->best ? INT32_MAX
                                                          : history_score(seat, action.move);
  };
  // Insertion sort suits short lists, and gives the same order with every standard library.
  for (Action* next = actions.begin() + 1; next < actions.end(); ++next) {
    const Action action = *next;
    const int action_rank = rank(action);
    Action* place = next;
    for (; place > actions.begin() && rank(place[-1]) < action_rank; --place) *place = place[-1];
    *place = action;
  }
}

AlphaBeta::Appraisal AlphaBeta::appraise(const Position& position) const {
  const TallukaNetwork::Threats threats = network_.threats(position);
  if (threats.can_win[0]) return {.can_win = true};
  if (threats.can_win[1] || threats.pushes[0] + threats.pushes[1] == 0) return {};
  const double score = log_odds_scale * network_.log_odds(position, threats);
  return {.is_quiet = true,
          .score = static_cast<int16_t>(std::clamp(score, -decisive / 2.0, decisive / 2.0))};
}

int AlphaBeta::negamax(const Position& position, int depth, int ply, Window window) {
  assert(ply <= max_plies && window.alpha < window.beta);
  const int seat = position.turn.seat;

  // Step 1. Stop if the budget is spent, the game is over or the position repeats.
  if (!budget_->count_node()) return 0;
  if (position.turn.ended)
    return Talluka::places(position).finished.order[0] == seat ? win - ply : ply - win;
  const uint64_t key = Talluka::key(position);
  appraisals_.prefetch(key);
  if (is_repetition(key, ply)) return 0;

  // Step 2. Probe the transposition table for a cut-off.
  depth = std::max(depth, 0);
  const TableEntry* entry = probe_table(key);
  if (entry != nullptr && entry->depth >= depth) {
    const int score = shift_distance(entry->score, -ply);
    if (entry->bound == Bound::exact ||
        (entry->bound == Bound::lower ? score >= window.beta : score <= window.alpha))
      return score;
  }

  // Step 3. Take an immediate win, or evaluate a quiet leaf. As in a quiescence search, a position
  // in which the opponent threatens to win is searched on past the horizon.
  const Appraisal appraisal = appraisals_.find_or_add(key, [&] { return appraise(position); });
  if (appraisal.can_win) return win - ply - 1;
  if ((appraisal.is_quiet && depth == 0) || ply == max_plies) return appraisal.score;

  // Step 4. Order the moves and search them.
  ActionList actions = legal_actions(rules_, position);
  if (actions.empty()) return 0;
  order_moves(actions, seat, entry);
  path_[ply] = key;
  const int score = search_actions(position, actions, depth, ply, window);

  // Step 5. Reward a move that caused a beta cut-off (the history heuristic), and store the result.
  Bound bound = score <= window.alpha ? Bound::upper : Bound::exact;
  if (score >= window.beta) {
    constexpr int max_history_score = 1 << 30;
    bound = Bound::lower;
    int& history = history_score(seat, actions[0].move);
    history = std::min(history + 1 + depth * depth, max_history_score);
  }
  const auto key_check = static_cast<uint32_t>(key >> 32U);
  const auto stored = static_cast<int16_t>(shift_distance(score, ply));
  is_written_[key % table_size] = true;
  table_[key % table_size] = {key_check, stored, static_cast<int8_t>(depth), bound,
                              actions[0].move};
  return score;
}

/// The move loop, for the root and for inner nodes. It leaves the best action first in the list.
int AlphaBeta::search_actions(const Position& position, ActionList& actions, int depth, int ply,
                              Window window) {
  assert(!actions.empty());
  int best = -win;
  for (Action* action = actions.begin(); action != actions.end() && best < window.beta; ++action) {
    const Position next = position_after(rules_, position, *action);
    const int alpha = std::max(window.alpha, best);
    const auto search = [&](int child_depth, int beta) {
      return -negamax(next, child_depth, ply + 1, {-beta, -alpha});
    };
    // Principal variation search: a move after the first gets the full window only if it beats
    // alpha in a null window. Late move reduction: a late move must first do so one ply shallower.
    const bool is_first = action == actions.begin();
    const bool is_late = action - actions.begin() >= 2 && depth >= 3;
    int score = 0;
    if (is_late) score = search(depth - 2, alpha + 1);
    if (!is_first && (!is_late || score > alpha)) score = search(depth - 1, alpha + 1);
    if (is_first || (score > alpha && score < window.beta)) score = search(depth - 1, window.beta);
    if (budget_->is_spent()) break;
    if (score <= best) continue;
    best = score;
    if (score > window.alpha) std::rotate(actions.begin(), action, action + 1);
  }
  return best;
}

/// Follows the transposition table's best moves. A final winning move is not stored, so it is found
/// by trying each.
std::vector<Action> AlphaBeta::principal_variation(Position position, Action first,
                                                   int depth) const {
  std::vector<Action> line{first};
  while (std::ssize(line) < depth) {
    apply_action(rules_, position, line.back());
    const TableEntry* entry = probe_table(Talluka::key(position));
    const ActionList actions = legal_actions(rules_, position);
    const auto* next = std::ranges::find_if(actions, [&](Action action) {
      const Position after = position_after(rules_, position, action);
      if (entry == nullptr)
        return after.turn.ended && Talluka::places(after).finished.order[0] == position.turn.seat;
      return entry->bound == Bound::exact && action.move == entry->best;
    });
    if (next == actions.end()) break;
    line.push_back(*next);
  }
  return line;
}

}  // namespace kavade
