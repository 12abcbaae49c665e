// Perfect play for a game small enough to enumerate, which is Teen Goti. Retrograde analysis labels
// every reachable position as a win, a draw or a loss.

#pragma once

#include <tuple>
#include <unordered_map>

#include "rules/state_of.hpp"
#include "search/budget.hpp"

namespace kavade {

/// Among moves of equal value, it picks the fastest win, and otherwise the move that gives a
/// fallible opponent the most ways to go wrong.
template <Game G>
class Solver final : public Player {
 public:
  explicit Solver(const G& rules) : rules_(rules) {
    solve_from(rules_.start());
    reachable_from_start_ = positions_.size();
  }

  SearchResult search(const State& state, const History& history, const SearchLimits& limits,
                      Random& random) override {
    Position position = static_cast<const StateOf<G>&>(state).position();
    cover(position);
    const Action best = best_action(position, shuffled_actions(state, limits, random), history);
    Solved root{position, {}, solved(position).value, solved(position).distance};
    if (!limits.only.empty()) {
      const Solved& after = solved(position_after(rules_, position, best));
      root.value = -after.value;
      root.distance = after.value == 0 ? 0 : after.distance + 1;
    }
    SearchResult searched{.line = {best},
                          .score = (root.value + 1) / 2.0,
                          .depth = std::max(root.distance, 1),
                          .nodes = positions_.size(),
                          .proven = !may_be_drawn_by_repetition(root, history)};
    while (root.value != 0 && std::ssize(searched.line) < root.distance) {
      apply_action(rules_, position, searched.line.back());
      if (position.turn.ended) break;
      searched.line.push_back(best_action(position, legal_actions(rules_, position), History()));
    }
    if (limits.report) limits.report(searched);
    return searched;
  }

 private:
  using Position = typename G::Position;

  struct Solved {
    Position position;
    std::vector<size_t> next{};
    int value = 0;     ///< For the mover: 1, 0 or -1.
    int distance = 0;  ///< Plies to the end of a game that is not drawn.

    // The solver's expected score against a random opponent, with the solver to move and with the
    // opponent to move. It breaks ties between moves of equal value.
    double vs_random_moving = 0.5;
    double vs_random_waiting = 0.5;
  };

  const Solved& solved(const Position& position) const {
    return positions_[index_.at(G::key(position))];
  }

  /// Whether the way to the win might cross a position that has occurred twice already.
  bool may_be_drawn_by_repetition(const Solved& root, const History& history) const {
    const auto winner = [](const Solved& entry) {
      return entry.position.turn.seat == 0 ? entry.value : -entry.value;
    };
    return root.value != 0 && std::ranges::any_of(history.repeated(), [&](uint64_t key) {
             const auto known = index_.find(key);
             if (known == index_.end()) return false;
             const Solved& earlier = positions_[known->second];
             return winner(earlier) == winner(root) && earlier.distance < root.distance;
           });
  }

  Action best_action(const Position& position, const ActionList& actions,
                     const History& history) const {
    return *std::ranges::max_element(actions, {}, [&](Action action) {
      const Solved& after = solved(position_after(rules_, position, action));
      const bool draws = history.would_allow_draw(G::key(after.position));
      const int value = -after.value;
      // A repetition saves a lost game, and only wastes the chances of any other.
      return std::tuple(draws && value < 0 ? 0 : value, !draws, value > 0 ? -after.distance : 0,
                        after.vs_random_waiting);
    });
  }

  size_t index_of(const Position& position) {
    const auto [entry, is_new] = index_.emplace(G::key(position), positions_.size());
    if (is_new) positions_.push_back({position});
    return entry->second;
  }

  /// A set-up position may be one that no game reaches. Others of that kind are forgotten first, so
  /// that the choice among equal moves does not depend on what was asked before.
  void cover(const Position& root) {
    const auto known = index_.find(G::key(root));
    if (known != index_.end() && known->second < reachable_from_start_) return;
    while (positions_.size() > reachable_from_start_) {
      index_.erase(G::key(positions_.back().position));
      positions_.pop_back();
    }
    solve_from(root);
  }

  void solve_from(const Position& root) {
    // Step 1. Enumerate the reachable positions, breadth first.
    for (size_t at = index_of(root); at < positions_.size(); ++at) {
      const Position position = positions_[at].position;
      for (const Action action : legal_actions(rules_, position)) {
        const size_t next = index_of(position_after(rules_, position, action));
        positions_[at].next.push_back(next);
      }
    }

    // Step 2. Score the finished games, and count every other position as a draw for now.
    for (Solved& entry : positions_) {
      const double share =
          entry.next.empty() ? final_scores(rules_, entry.position)[entry.position.turn.seat] : 0.5;
      entry = {entry.position, std::move(entry.next), static_cast<int>(2 * share) - 1, 0, share,
               1 - share};
    }

    // Step 3. Work backward from the finished games, one ply at a time.
    for (int distance = 1; label_positions_at(distance);) ++distance;

    // Step 4. Find the scores against random play, by value iteration.
    constexpr int iterations = 24;
    for (int pass = 0; pass < iterations; ++pass) update_scores_vs_random();
  }

  /// Labels the positions that are won or lost in exactly `distance` plies. Returns whether there
  /// were any.
  bool label_positions_at(int distance) {
    bool found = false;
    for (Solved& entry : positions_) {
      if (entry.value != 0 || entry.next.empty()) continue;
      int best = -1;
      for (const size_t next : entry.next) {
        const Solved& after = positions_[next];
        best = std::max(best, after.distance < distance ? -after.value : 0);
      }
      if (best == 0) continue;
      entry.value = best;
      entry.distance = distance;
      found = true;
    }
    return found;
  }

  void update_scores_vs_random() {
    // A little is lost each ply, so that a trap now beats the same trap later.
    const auto discount = [](double score) { return 0.5 + 0.98 * (score - 0.5); };
    for (Solved& entry : positions_) {
      if (entry.next.empty()) continue;
      double best = 0;
      double sum = 0;
      for (const size_t next : entry.next) {
        const Solved& after = positions_[next];
        if (-after.value == entry.value) best = std::max(best, after.vs_random_waiting);
        sum += after.vs_random_moving;
      }
      entry.vs_random_moving = discount(best);
      entry.vs_random_waiting = discount(sum / static_cast<double>(entry.next.size()));
    }
  }

  G rules_;
  std::vector<Solved> positions_;
  size_t reachable_from_start_ = 0;
  std::unordered_map<uint64_t, size_t> index_;
};

}  // namespace kavade
