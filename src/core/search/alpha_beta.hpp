#pragma once

#include "rules/state_of.hpp"
#include "search/budget.hpp"

namespace kavade {

/// For two seats and no throws: iterative alpha-beta with a transposition table.
template <Game G>
class AlphaBeta final : public Player {
 public:
  explicit AlphaBeta(const G& rules) : rules_(rules), table_(table_size) {}

  Insight think(const State& state, const History& history, const SearchLimits& limits,
                Random& random) override {
    const Position& root = static_cast<const StateOf<G>&>(state).position();
    ActionList actions = shuffled_actions(state, random);
    Budget budget(limits);
    budget_ = &budget;
    history_ = &history;
    ++search_;
    path_[0] = G::key(root);
    return budget.deepen([&](int depth) {
      const int score = search_actions(root, actions, depth, 0, -win, win);
      const bool decided = std::abs(score) > decisive;
      const double share = decided ? (score > 0 ? 1 : 0) : 0.5 + score / guess_scale;
      return Insight{.line = best_line(root, actions[0], depth), .score = share, .proven = decided};
    });
  }

 private:
  using Position = typename G::Position;

  static constexpr size_t table_size = size_t{1} << 18U;
  static constexpr int win = 10'000;  ///< Less one for each ply on the way.
  static constexpr int decisive = win - 2 * SearchLimits::deepest;
  static constexpr double guess_scale = 2000;

  enum class Bound : uint8_t { exact, lower, upper };

  /// Entries of earlier searches are ignored, so a result depends on nothing played before it.
  struct Entry {
    uint64_t key = 0;
    uint32_t search = 0;
    int16_t score = 0;
    int8_t depth = 0;
    Bound bound = Bound::exact;
    Action best{};
  };

  const Entry* find(uint64_t key) const {
    const Entry& entry = table_[key % table_size];
    return entry.key == key && entry.search == search_ ? &entry : nullptr;
  }

  /// The table counts a win's distance from its own position, and the search from the root.
  static int shift_distance(int score, int plies) {
    if (std::abs(score) <= decisive) return score;
    return score > 0 ? score + plies : score - plies;
  }

  bool repeats(uint64_t key, int ply) const {
    const auto* end = path_.data() + ply;
    return std::find(path_.data(), end, key) != end || history_->would_allow_draw(key);
  }

  int value_of(const Position& position, int depth, int ply, int alpha, int beta) {
    const int seat = position.turn.seat;
    if (!budget_->spend()) return 0;
    if (position.turn.ended)
      return rules_.places(position).order[0] == seat ? win - ply : ply - win;
    const uint64_t key = G::key(position);
    if (repeats(key, ply)) return 0;
    if (depth == 0) return static_cast<int>((rules_.outlook(position)[seat] - 0.5) * guess_scale);

    const Entry* known = find(key);
    if (known != nullptr && known->depth >= depth) {
      const int score = shift_distance(known->score, -ply);
      if (known->bound == Bound::exact ||
          (known->bound == Bound::lower ? score >= beta : score <= alpha)) {
        return score;
      }
    }
    ActionList actions = legal_actions(rules_, position);
    if (actions.empty()) return 0;
    auto* first = std::ranges::find(actions, known != nullptr ? known->best : refutations_[ply]);
    if (first != actions.end()) std::swap(*actions.begin(), *first);

    path_[ply] = key;
    const int score = search_actions(position, actions, depth, ply, alpha, beta);
    Bound bound = score <= alpha ? Bound::upper : Bound::exact;
    if (score >= beta) {
      bound = Bound::lower;
      refutations_[ply] = actions[0];
    }
    table_[key % table_size] = {key,
                                search_,
                                static_cast<int16_t>(shift_distance(score, ply)),
                                static_cast<int8_t>(depth),
                                bound,
                                actions[0]};
    return score;
  }

  /// Leaves the best action first.
  int search_actions(const Position& position, ActionList& actions, int depth, int ply, int alpha,
                     int beta) {
    if (ply == 0) refutations_ = {};
    int best = -win;
    for (Action* action = actions.begin(); action != actions.end() && best < beta; ++action) {
      const int score = -value_of(position_after(rules_, position, *action), depth - 1, ply + 1,
                                  -beta, -std::max(alpha, best));
      if (score <= best) continue;
      best = score;
      std::rotate(actions.begin(), action, action + 1);
    }
    return best;
  }

  std::vector<Action> best_line(Position position, Action first, int depth) const {
    std::vector<Action> line{first};
    while (std::ssize(line) < depth) {
      apply_action(rules_, position, line.back());
      const Entry* entry = find(G::key(position));
      if (entry == nullptr || entry->bound != Bound::exact) break;
      line.push_back(entry->best);
    }
    return line;
  }

  G rules_;
  std::vector<Entry> table_;
  uint32_t search_ = 0;
  std::array<uint64_t, SearchLimits::deepest + 1> path_{};
  std::array<Action, SearchLimits::deepest + 1> refutations_{};
  Budget* budget_ = nullptr;
  const History* history_ = nullptr;
};

}  // namespace kavade
