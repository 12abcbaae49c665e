#pragma once

#include "rules/state_of.hpp"
#include "search/budget.hpp"

namespace kavade {

/// For games with throws: each seat takes what is best for itself, and throws are averaged.
/// Depth counts moves.
template <Game G>
class Expectimax final : public Player {
 public:
  explicit Expectimax(const G& rules) : rules_(rules) {
    const Shells shells = shells_of(rules_);
    for (const int value : shells.values())
      chances_[shells.index_of(value)] = shells.chance_of(value);
  }

  Insight think(const State& state, const History& /*history*/, const SearchLimits& limits,
                Random& random) override {
    const Position& root = static_cast<const StateOf<G>&>(state).position();
    const ActionList actions = shuffled_actions(state, random);
    Budget budget(limits);
    return budget.deepen([&](int depth) {
      Action best{};
      Value value = choose(root, actions, depth, budget, best);
      if (rules_.seats() == 2) value.outlook = reconciled(value.outlook);
      return Insight{.line = {best},
                     .score = value.outlook[root.turn.seat],
                     .outlook = value.outlook,
                     .proven = value.exact};
    });
  }

 private:
  using Position = typename G::Position;

  struct Value {
    Outlook outlook{};
    bool exact = true;
  };

  Outlook guess(const Position& position) const {
    if constexpr (requires { rules_.hopes(position); }) return rules_.hopes(position);
    return rules_.outlook(position);
  }

  /// Two seats' hopes may add up to more than 1. The mean of their odds is fair to both.
  static Outlook reconciled(const Outlook& hopes) {
    const double first = std::sqrt(hopes[0] * (1 - hopes[1]));
    const double second = std::sqrt(hopes[1] * (1 - hopes[0]));
    return {first / (first + second), second / (first + second)};
  }

  Value value_of(const Position& position, int depth, Budget& budget) const {
    if (position.turn.ended) return {final_outlook(rules_, position)};
    if (!budget.spend() || depth <= 0) return {guess(position), false};
    if (position.turn.owed == 0) {
      Action best{};
      return choose(position, legal_actions(rules_, position), depth, budget, best);
    }
    Value mean;
    const Shells shells = shells_of(rules_);
    for (const int thrown : shells.values()) {
      // A rare throw gets less depth, which also bounds a run of them.
      const int left =
          shells.earns_another_throw(thrown) && (depth > 1 || !position.turn.pool.empty())
              ? depth - 1
              : depth;
      const Value value =
          value_of(position_after(rules_, position, Action::throwing(thrown)), left, budget);
      for (int seat = 0; seat < most_seats; ++seat) {
        mean.outlook[seat] += chances_[shells.index_of(thrown)] * value.outlook[seat];
      }
      mean.exact = mean.exact && value.exact;
    }
    return mean;
  }

  Value choose(const Position& position, const ActionList& actions, int depth, Budget& budget,
               Action& best_action) const {
    const int seat = position.turn.seat;
    Value best{{-1, -1, -1, -1}};
    bool all_exact = true;
    for (const Action action : actions) {
      const Value value = value_of(position_after(rules_, position, action), depth - 1, budget);
      all_exact = all_exact && value.exact;
      if (value.outlook[seat] <= best.outlook[seat]) continue;
      best = value;
      best_action = action;
      if (best.exact && best.outlook[seat] == 1) return best;
    }
    best.exact = all_exact;
    return best;
  }

  G rules_;
  std::array<double, Shells::most_values> chances_{};
};

}  // namespace kavade
