// What the searches share: the node and time budget, iterative deepening, and the list of root
// moves.

#pragma once

#include <algorithm>

#include "search/player.hpp"

namespace kavade {

/// Counts a search's nodes and says when it must stop.
class SearchBudget {
 public:
  explicit SearchBudget(const SearchLimits& limits) : limits_(limits) {}

  /// Counts a node, and returns whether the search may go on. After a false, the result of the
  /// current iteration is incomplete.
  bool count_node() {
    constexpr uint64_t nodes_between_checks = 256;
    if (spent_) return false;
    if (++nodes_ % nodes_between_checks == 0 && has_move_)
      spent_ = Clock::now() >= limits_.deadline || (limits_.should_stop && limits_.should_stop());
    spent_ = spent_ || (has_move_ && nodes_ >= limits_.nodes);
    return !spent_;
  }

  bool is_spent() const { return spent_; }

  /// For a search that gains nothing from an unfinished iteration. It then stops when the next one
  /// would clearly pass the node limit, which spares about half of its work.
  void skip_hopeless_iterations() { skips_hopeless_ = true; }

  /// Calls `search_to(depth)` for depths 1, 2 and so on, and returns the result of the last
  /// iteration that finished. The first is never interrupted, so there is always a move.
  template <class SearchTo>
  SearchResult deepen_iteratively(SearchTo search_to) {
    SearchResult best;
    uint64_t last_cost = 0;
    for (int depth = 1; depth <= std::max(limits_.depth, 1) && !best.proven; ++depth) {
      SearchResult searched = search_to(depth);
      if (spent_) break;
      const uint64_t cost = nodes_ - best.nodes;
      best = std::move(searched);
      best.depth = depth;
      best.nodes = nodes_;
      has_move_ = true;
      if (limits_.report) limits_.report(best);
      if (skips_hopeless_ && depth > 2 && is_next_hopeless(cost, last_cost)) break;
      last_cost = cost;
    }
    best.nodes = nodes_;
    return best;
  }

 private:
  /// Estimates the next iteration's nodes from the growth between the last two. The estimate is low
  /// on purpose, so that hardly any iteration that would have finished is skipped.
  bool is_next_hopeless(uint64_t cost, uint64_t cost_before) const {
    constexpr uint64_t max_growth_in_tenths = 84;
    const uint64_t tenths =
        std::min(7 * cost / std::max<uint64_t>(cost_before, 1), max_growth_in_tenths);
    return nodes_ + cost * tenths / 10 > limits_.nodes;
  }

  const SearchLimits& limits_;
  uint64_t nodes_ = 0;
  bool skips_hopeless_ = false;
  bool has_move_ = false;
  bool spent_ = false;
};

inline ActionList allowed_actions(const State& state, const SearchLimits& limits) {
  assert(!state.is_over() && state.turn().owed == 0);
  if (limits.only.empty()) return state.actions();
  ActionList actions;
  for (const Action action : limits.only) actions.add(action);
  return actions;
}

/// The root moves after a Fisher-Yates shuffle, so that ties between moves are broken at random.
inline ActionList shuffled_actions(const State& state, const SearchLimits& limits, Random& random) {
  ActionList actions = allowed_actions(state, limits);
  for (size_t left = actions.size(); left > 1; --left)
    std::swap(actions.begin()[left - 1], actions.begin()[random.below(left)]);
  return actions;
}

template <Game G>
typename G::Position position_after(const G& game, typename G::Position position, Action action) {
  apply_action(game, position, action);
  return position;
}

template <Game G>
ExpectedScores final_scores(const G& game, const typename G::Position& position) {
  return scores_of(Result::from_places(game.seats(), game.places(position)));
}

}  // namespace kavade
