#include "search/tactics.hpp"

#include "rules/all_games.hpp"
#include "search/budget.hpp"

namespace kavade {
namespace {

template <Game G>
bool is_won_by(const G& rules, const typename G::Position& position, int seat) {
  if (!position.turn.ended) return false;
  const SeatList finished = rules.places(position).finished;
  return finished.count > 0 && finished.order[0] == seat;
}

template <Game G>
typename G::Position with_turn(typename G::Position position, int seat) {
  position.turn.hand_to(seat, G::info.has_throws ? 1 : 0);
  return position;
}

/// What is known of one position and seat: it wins within `enough` turns, and not within `too_few`.
struct WinBounds {
  uint64_t key = UINT64_MAX;
  int8_t too_few = -1;
  int8_t enough = INT8_MAX;
};

/// A depth-first search of the AND/OR tree, with a table of bounds.
template <Game G>
class WinProver {
 public:
  using Position = typename G::Position;

  /// If there is a `history`, the table must hold only what is true without it, and is not added
  /// to. Its refutations still hold, since a draw can only take wins away.
  WinProver(const G& rules, int seat, std::span<WinBounds> table, const History* history,
            uint64_t& budget)
      : rules_(rules), seat_(seat), table_(table), history_(history), budget_(budget) {}

  /// The answer is meaningless once the budget is spent.
  bool wins(const Position& position, int turns) {
    if (position.turn.ended) return is_won_by(rules_, position, seat_);
    const bool is_to_play = position.turn.seat == seat_;
    if ((is_to_play && turns == 0) || budget_ == 0) return false;
    const uint64_t key = G::key(position);
    if (history_ != nullptr && history_->would_allow_draw(key)) return false;
    const uint64_t seats_key = 2 * key + seat_;
    WinBounds& bounds = table_[split_mix(seats_key, 1) & (table_.size() - 1)];
    if (bounds.key == seats_key) {
      if (turns <= bounds.too_few) return false;
      if (turns >= bounds.enough && history_ == nullptr) return true;
    }
    --budget_;
    const bool found = is_to_play ? some_move_wins(position, turns) : all_lose(position, turns);
    if (history_ == nullptr && budget_ > 0) {
      if (bounds.key != seats_key) bounds = {seats_key};
      (found ? bounds.enough : bounds.too_few) = static_cast<int8_t>(turns);
    }
    return found;
  }

 private:
  bool some_move_wins(const Position& position, int turns) {
    const ActionList actions = legal_actions(rules_, position);
    const auto any_move = [&](auto test) {
      return std::ranges::any_of(
          actions, [&](Action action) { return test(position_after(rules_, position, action)); });
    };
    return any_move([&](const Position& next) { return is_won_by(rules_, next, seat_); }) ||
           any_move([&](const Position& next) { return wins(next, turns - 1); });
  }

  /// The reply that last saved the defender at this depth is tried first (the killer heuristic).
  bool all_lose(const Position& position, int turns) {
    ActionList replies = legal_actions(rules_, position);
    Action& killer = killers_[turns % killers_.size()];
    if (Action* known = std::ranges::find(replies, killer); known != replies.end())
      std::swap(*known, *replies.begin());
    for (const Action reply : replies) {
      if (wins(position_after(rules_, position, reply), turns)) continue;
      killer = reply;
      return false;
    }
    return !replies.empty();
  }

  const G& rules_;
  int seat_;
  std::span<WinBounds> table_;
  const History* history_;
  uint64_t& budget_;
  std::array<Action, 16> killers_{};
};

template <Game G>
std::optional<bool> prove_win(const StateOf<G>& state, const History& history, int seat, int turns,
                              uint64_t& budget) {
  const auto prove = [&](std::span<WinBounds> table, uint64_t& nodes) -> std::optional<bool> {
    const auto search = [&](const History* earlier) {
      return WinProver<G>(state.rules(), seat, table, earlier, nodes).wins(state.position(), turns);
    };
    const bool wins = search(nullptr) && (history.repeated().empty() || search(&history));
    return nodes > 0 ? std::optional(wins) : std::nullopt;
  };
  if constexpr (G::info.is_small) {
    // The same positions come up in game after game. With no budget to run out, keeping their
    // bounds cannot change an answer.
#ifdef __wasm__
    static std::vector<WinBounds> kept;  // There is one thread, and no way to end it.
#else
    thread_local std::vector<WinBounds> kept;
#endif
    thread_local Options kept_for{};
    if (kept.empty() || kept_for != state.options()) kept.assign(size_t{1} << 14U, {});
    kept_for = state.options();
    uint64_t unlimited = UINT64_MAX;
    return prove(kept, unlimited);
  } else {
    std::vector<WinBounds> table(size_t{1} << static_cast<unsigned>(std::min(3 * turns, 13)));
    return prove(table, budget);
  }
}

/// Expectimax over one turn of the hunter's, for all the runners at once.
template <Game G>
class CaptureSearch {
 public:
  using Position = typename G::Position;

  CaptureSearch(const G& rules, int hunter, int owner, std::span<const Runner> runners)
      : rules_(rules), hunter_(hunter), owner_(owner), runners_(runners) {}

  /// On a crowded board one capture leads to another, each with its throw, and the runs that are
  /// too rare to follow may add up. A second search follows more, and after that there is no
  /// answer.
  std::optional<RunnerChances> chances(const Position& position) {
    constexpr double most_left_out = 1.0 / 16;
    for (const double least : {1.0 / 100, 1.0 / 1000}) {
      least_followed_ = least;
      const Tally tally = search(position, 1);
      if (tally.back() > most_left_out) continue;
      RunnerChances found;
      std::copy_n(tally.begin(), found.size(), found.begin());
      return found;
    }
    return std::nullopt;
  }

 private:
  /// Each runner's chance, and last the greatest chance of a run that was not followed to its end.
  using Tally = std::array<double, Runner::most + 1>;

  /// `likelihood` is that of the throws so far.
  Tally search(const Position& position, double likelihood) const {
    Tally found{};
    const Turn& turn = position.turn;
    const bool is_over = turn.ended || turn.seat != hunter_;
    if (is_over || (turn.owed > 0 && likelihood < least_followed_)) {
      for (size_t at = 0; at < runners_.size(); ++at)
        found[at] = runners_[at].step > 0 && !G::has_runner(position, owner_, runners_[at].id);
      found.back() = is_over ? 0 : 1;
      return found;
    }
    for (const Action action : legal_actions(rules_, position)) {
      const double chance = action.is_throw() ? shells_of(rules_).chance_of(action.value) : 1;
      const Tally then = search(position_after(rules_, position, action), likelihood * chance);
      for (size_t at = 0; at < found.size(); ++at)
        found[at] =
            action.is_throw() ? found[at] + chance * then[at] : std::max(found[at], then[at]);
    }
    return found;
  }

  const G& rules_;
  int hunter_;
  int owner_;
  std::span<const Runner> runners_;
  double least_followed_ = 0;
};

template <Game G>
ActionList moves_that_win(const G& rules, const typename G::Position& position) {
  ActionList moves;
  rules.add_moves(position, moves);
  ActionList winning;
  for (const Action move : moves) {
    if (rules.places(position_after(rules, position, move)).winner(rules.seats()) ==
        position.turn.seat)
      winning.add(move);
  }
  return winning;
}

}  // namespace

std::optional<bool> wins_within(const State& state, const History& history, int seat, int turns,
                                uint64_t& budget) {
  std::optional<bool> wins;
  visit_state(state, [&]<class G>(const StateOf<G>& known) {
    if constexpr (!G::info.has_throws) wins = prove_win(known, history, seat, turns, budget);
  });
  return wins;
}

ActionList winning_moves(const State& state, int seat) {
  ActionList moves;
  if (state.turn().ended) return moves;
  visit_state(state, [&]<class G>(const StateOf<G>& known) {
    if constexpr (!G::info.has_throws)
      moves = moves_that_win(known.rules(), with_turn<G>(known.position(), seat));
  });
  return moves;
}

std::optional<int> winning_throw(const State& state, int seat) {
  std::optional<int> found;
  if (state.turn().ended || state.places().includes(seat)) return found;
  visit_state(state, [&]<class G>(const StateOf<G>& known) {
    if constexpr (G::info.has_throws) {
      const Shells shells = known.shells();
      for (const int thrown : shells.values()) {
        auto position = with_turn<G>(known.position(), seat);
        known.rules().take_throw(position, thrown);
        if (!found && !moves_that_win(known.rules(), position).empty()) found = thrown;
      }
    }
  });
  return found;
}

std::optional<RunnerChances> capture_chances(const State& state, int hunter, int owner,
                                             std::span<const Runner> runners) {
  assert(runners.size() <= Runner::most);
  std::optional<RunnerChances> chances = RunnerChances{};
  if (state.turn().ended || state.places().includes(hunter)) return chances;
  visit_state(state, [&]<class G>(const StateOf<G>& known) {
    if constexpr (requires { &G::runners; }) {
      chances = CaptureSearch<G>(known.rules(), hunter, owner, runners)
                    .chances(with_turn<G>(known.position(), hunter));
    }
  });
  return chances;
}

}  // namespace kavade
