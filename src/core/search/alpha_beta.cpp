#include "search/alpha_beta.hpp"

#include "rules/state_of.hpp"

namespace kavade {

AlphaBeta::AlphaBeta(const Talluka& rules, Weights weights)
    : rules_(rules), network_(rules, weights), table_(size_t{1} << 18U) {}

SearchResult AlphaBeta::think(const State& state, const History& history,
                              const SearchLimits& limits, Random& random) {
  const Position& root = static_cast<const StateOf<Talluka>&>(state).position();
  ActionList actions = shuffled_actions(state, limits, random);
  SearchBudget budget(limits);
  budget_ = &budget;
  history_ = &history;
  ++search_;
  history_scores_ = {};
  path_[0] = Talluka::key(root);
  int last_score = 0;
  SearchResult searched = budget.deepen([&](int depth) {
    const int score = search_actions(root, actions, depth, 0, {-win, win});
    // Odd depths lean one way and even ones the other.
    const double steadied = depth == 1 ? score : (score + last_score) / 2.0;
    last_score = score;
    const bool decided = std::abs(score) > decisive;
    return SearchResult{
        .line = best_line(root, actions[0], decided ? win - std::abs(score) : depth),
        .score = decided ? (score > 0 ? 1 : 0) : chance_from_log_odds(steadied / guess_unit),
        .proven = decided};
  });
  // The depth that was cut short may already have found a better move.
  if (actions[0] != searched.line.front()) searched.line = {actions[0]};
  return searched;
}

const AlphaBeta::TableEntry* AlphaBeta::find(uint64_t key) const {
  const TableEntry& entry = table_[key & (table_.size() - 1)];
  return entry.check == key >> 32U && entry.search == search_ ? &entry : nullptr;
}

/// The table counts a win's distance from its own position, and the search from the root.
int AlphaBeta::shift_distance(int score, int plies) {
  if (std::abs(score) <= decisive) return score;
  return score > 0 ? score + plies : score - plies;
}

bool AlphaBeta::repeats(uint64_t key, int ply) const {
  for (int earlier = ply - 2; earlier >= 0; earlier -= 2) {
    if (path_[earlier] == key) return true;
  }
  return history_->would_allow_draw(key);
}

int& AlphaBeta::history_score(int seat, Move move) {
  return history_scores_[seat][talluka::sight_index(move.from, move.to - move.from)];
}

void AlphaBeta::order(ActionList& actions, int seat, const TableEntry* known) {
  const auto rank = [&](Action action) {
    return known != nullptr && action.move == known->best ? INT32_MAX
                                                          : history_score(seat, action.move);
  };
  // By insertion: the lists are short, and every standard library must give the same order.
  for (Action* next = actions.begin() + 1; next < actions.end(); ++next) {
    const Action action = *next;
    const int merit = rank(action);
    Action* place = next;
    for (; place > actions.begin() && rank(place[-1]) < merit; --place) *place = place[-1];
    *place = action;
  }
}

int AlphaBeta::value_of(const Position& position, int depth, int ply, Window window) {
  const int seat = position.turn.seat;
  if (!budget_->spend()) return 0;
  if (position.turn.ended)
    return Talluka::places(position).order[0] == seat ? win - ply : ply - win;
  const uint64_t key = Talluka::key(position);
  if (repeats(key, ply)) return 0;

  depth = std::max(depth, 0);
  const TableEntry* known = find(key);
  if (known != nullptr && known->depth >= depth) {
    const int score = shift_distance(known->score, -ply);
    if (known->bound == Bound::exact ||
        (known->bound == Bound::lower ? score >= window.beta : score <= window.alpha))
      return score;
  }
  const TallukaNetwork::Threats threats = network_.threats(position);
  if (threats.can_win[0]) return win - ply - 1;
  const bool is_quiet = !threats.can_win[1] && threats.pushes[0] + threats.pushes[1] > 0;
  if ((is_quiet && depth == 0) || ply == max_plies) {
    const double guess = guess_unit * network_.log_odds(position, threats);
    return static_cast<int>(std::clamp(guess, -decisive / 2.0, decisive / 2.0));
  }

  ActionList actions = legal_actions(rules_, position);
  if (actions.empty()) return 0;
  order(actions, seat, known);
  path_[ply] = key;
  const int score = search_actions(position, actions, depth, ply, window);
  Bound bound = score <= window.alpha ? Bound::upper : Bound::exact;
  if (score >= window.beta) {
    constexpr int max_history_score = 1 << 30;
    bound = Bound::lower;
    int& merit = history_score(seat, actions[0].move);
    merit = std::min(merit + 1 + depth * depth, max_history_score);
  }
  table_[key & (table_.size() - 1)] = {
      static_cast<uint32_t>(key >> 32U), search_, static_cast<int16_t>(shift_distance(score, ply)),
      static_cast<int8_t>(depth),        bound,   actions[0].move};
  return score;
}

/// Leaves the best action first.
int AlphaBeta::search_actions(const Position& position, ActionList& actions, int depth, int ply,
                              Window window) {
  int best = -win;
  for (Action* action = actions.begin(); action != actions.end() && best < window.beta; ++action) {
    const Position next = position_after(rules_, position, *action);
    const int alpha = std::max(window.alpha, best);
    const auto search = [&](int less, int beta) {
      return -value_of(next, depth - less, ply + 1, {-beta, -alpha});
    };
    const auto tried = action - actions.begin();
    const bool is_late = tried >= 2 && depth >= 3;
    int score = is_late ? search(2, alpha + 1) : win;
    if (tried > 0 && score > alpha) score = search(1, alpha + 1);
    if (tried == 0 || (score > alpha && score < window.beta)) score = search(1, window.beta);
    if (budget_->is_spent()) break;
    if (score <= best) continue;
    best = score;
    if (score > window.alpha) std::rotate(actions.begin(), action, action + 1);
  }
  return best;
}

std::vector<Action> AlphaBeta::best_line(Position position, Action first, int depth) const {
  std::vector<Action> line{first};
  while (std::ssize(line) < depth) {
    apply_action(rules_, position, line.back());
    const TableEntry* entry = find(Talluka::key(position));
    const ActionList actions = legal_actions(rules_, position);
    const auto* next = std::ranges::find_if(actions, [&](Action action) {
      const Position after = position_after(rules_, position, action);
      if (entry == nullptr)
        return after.turn.ended && Talluka::places(after).order[0] == position.turn.seat;
      return entry->bound == Bound::exact && action.move == entry->best;
    });
    if (next == actions.end()) break;
    line.push_back(*next);
  }
  return line;
}

}  // namespace kavade
