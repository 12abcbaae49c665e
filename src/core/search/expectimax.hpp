// The search for games with throws: expectimax with iterative deepening. A chance node averages
// over the throws, and at a decision node each seat maximises its own score (max^n), so it serves
// two to four players.

#pragma once

#include "rules/state_of.hpp"
#include "search/budget.hpp"
#include "search/evaluation_cache.hpp"

namespace kavade {

/// Depth counts plays. A play is all the moves that a seat makes with the throws in its hand.
/// `Network` evaluates a position with a throw owed.
template <Game G, class Network>
class Expectimax final : public Player {
 public:
  using Position = typename G::Position;

  Expectimax(const G& rules, const Network& network) : rules_(rules), network_(network) {
    const Shells shells = shells_of(rules_);
    for (const int value : shells.values())
      chances_[shells.index_of(value)] = shells.chance_of(value);
  }

  SearchResult search(const State& state, const History& /*history*/, const SearchLimits& limits,
                      Random& random) override {
    const Position& root = static_cast<const StateOf<G>&>(state).position();
    const ActionList actions = shuffled_actions(state, limits, random);
    SearchBudget budget(limits);
    plays_.clear();
    budget.skip_hopeless_iterations();
    return budget.deepen_iteratively([&](int depth) {
      const Play best = best_play(root, actions, depth, budget);
      return SearchResult{.line = {best.actions.begin(), best.actions.begin() + best.length},
                          .score = best.value.scores[root.turn.seat],
                          .expected_scores = best.value.scores,
                          .proven = best.value.exact};
    });
  }

  /// The position after the play that the network rates highest. There must be a move to choose.
  Position after_best_play(const Position& position) {
    const SearchLimits none;
    SearchBudget budget(none);
    return best_play(position, legal_actions(rules_, position), 1, budget).position;
  }

 private:
  static constexpr bool has_keys = requires(Position position) { G::key(position); };

  struct Value {
    ExpectedScores scores{};
    bool exact = true;
  };

  struct Play {
    Position position;
    std::array<Action, G::info.has_pool ? 6 : 1> actions{};
    size_t length = 0;
    Value value{};
  };

  static bool has_move_to_choose(const Position& position) {
    return !position.turn.ended && position.turn.owed == 0;
  }

  /// Evaluates a leaf. The network needs a throw to be owed, so an unfinished play is first
  /// completed greedily, by the game's hand-written evaluation.
  ExpectedScores evaluate_leaf(Position position) const {
    while (has_move_to_choose(position)) {
      const auto static_score = [&](Action action) {
        const Position next = position_after(rules_, position, action);
        return (next.turn.ended ? final_scores(rules_, next)
                                : rules_.expected_scores(next))[position.turn.seat];
      };
      apply_action(rules_, position,
                   std::ranges::max(legal_actions(rules_, position), {}, static_score));
    }
    return position.turn.ended ? final_scores(rules_, position) : network_(position);
  }

  /// Chowka Bara has no keys, since its positions recur too seldom for the cache to pay.
  ExpectedScores cached_leaf(const Position& position) {
    if constexpr (has_keys) {
      const auto [first, second] = leaves_.find_or_add(G::key(position), [&] {
        const ExpectedScores scores = evaluate_leaf(position);
        return std::pair(scores[0], scores[1]);
      });
      return {first, second};
    }
    return evaluate_leaf(position);
  }

  Value search(const Position& position, int depth, SearchBudget& budget) {
    if (position.turn.ended) return {final_scores(rules_, position)};
    if (!budget.count_node()) return {{}, false};
    if (depth <= 0) return {cached_leaf(position), false};
    if (position.turn.owed == 0)
      return best_play(position, legal_actions(rules_, position), depth, budget).value;

    // A chance node: average over the throws.
    Value mean;
    const Shells shells = shells_of(rules_);
    for (const int thrown : shells.values()) {
      // A throw that earns another is rare, so it is searched less deeply. That also bounds a run
      // of such throws.
      const bool is_reduced =
          earns_another_throw(rules_, thrown) && (depth > 1 || G::info.has_pool);
      const Value value = search(position_after(rules_, position, Action::throwing(thrown)),
                                 is_reduced ? depth - 1 : depth, budget);
      const double chance = chances_[shells.index_of(thrown)];
      for (int seat = 0; seat < max_seats; ++seat) mean.scores[seat] += chance * value.scores[seat];
      mean.exact = mean.exact && value.exact;
    }
    return mean;
  }

  /// Appends the plays to `plays_`, breadth first. Move orders that transpose into the same
  /// position are listed once.
  void list_plays(const Position& position, const ActionList& actions) {
    constexpr size_t max_plays_extended = 128;
    const size_t first = plays_.size();
    const auto add = [&](const Play from, const ActionList& next) {
      for (const Action action : next) {
        Play play = from;
        apply_action(rules_, play.position, action);
        play.actions[play.length++] = action;
        if (from.length == 0 ||
            std::none_of(plays_.begin() + first, plays_.end(),
                         [&](const Play& other) { return other.position == play.position; }))
          plays_.push_back(play);
      }
    };
    add({position}, actions);
    if constexpr (G::info.has_pool) {
      size_t kept = first;
      for (size_t at = first; at < plays_.size(); ++at) {
        const Play& play = plays_[at];
        if (has_move_to_choose(play.position) && play.length < play.actions.size() &&
            at - first < max_plays_extended) {
          add(play, legal_actions(rules_, play.position));
        } else {
          plays_[kept++] = play;
        }
      }
      plays_.resize(kept);
    }
  }

  /// A decision node. Returns the best play that starts with one of `actions`.
  Play best_play(const Position& position, const ActionList& actions, int depth,
                 SearchBudget& budget) {
    assert(!actions.empty() && depth >= 1);
    constexpr double margin = 0.05;
    constexpr int max_searched = 4;
    const int seat = position.turn.seat;
    const auto score = [&](const Play& play) { return play.value.scores[seat]; };

    // Step 1. List the plays, and evaluate each statically.
    const size_t first = plays_.size();
    list_plays(position, actions);
    const size_t end = plays_.size();
    if (depth == 1 || end - first > 1) {
      for (size_t at = first; at < end; ++at)
        plays_[at].value = search(plays_[at].position, 0, budget);
    }

    // Step 2. Forward pruning: search only the few plays that are within `margin` of the best.
    const auto bring_best_to = [&](size_t at, size_t from_before) {
      std::swap(plays_[at], *std::ranges::max_element(plays_.begin() + at,
                                                      plays_.begin() + from_before, {}, score));
    };
    bring_best_to(first, end);
    size_t searched = first;
    for (const double least = score(plays_[first]) - margin;
         depth > 1 && searched < std::min(end, first + max_searched); ++searched) {
      bring_best_to(searched, end);
      if (score(plays_[searched]) < least) break;
      const Value value = search(Position(plays_[searched].position), depth - 1, budget);
      plays_[searched].value = value;
    }

    // Step 3. Pick the best. Its value is exact if it is a proven win, or if every play's is exact.
    if (searched > first) bring_best_to(first, searched);
    Play best = plays_[first];
    best.value.exact = (best.value.exact && score(best) == 1) ||
                       std::all_of(plays_.begin() + first, plays_.end(),
                                   [](const Play& play) { return play.value.exact; });
    plays_.resize(first);
    return best;
  }

  G rules_;
  Network network_;
  EvaluationCache<std::pair<double, double>> leaves_{has_keys ? 15U : 0U};
  std::array<double, Shells::max_values> chances_{};
  std::vector<Play> plays_;  ///< A stack, shared by the levels of a search.
};

}  // namespace kavade
