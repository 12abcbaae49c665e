#include "analysis/test_positions.hpp"

#include <algorithm>
#include <queue>
#include <unordered_set>

#include "analysis/situations.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

/// Plays at random, and keeps each position that holds a new situation. Most of its play goes on
/// from such a position, as a fuzzer's does, because one rare situation is often near another.
class PositionHunt {
 public:
  explicit PositionHunt(const State& start) : start_(start), finder_(start) {}

  std::vector<StatePtr> run() {
    constexpr int whole_game = 400;
    constexpr int short_walk = 6;
    const auto usual_start = make_state(start_.game().id, rules_text(start_));
    while (visits_ < most_visits / 4) {
      walk(start_.clone(), 0, whole_game);
      walk((*usual_start)->clone(), 0, whole_game);
    }
    for (const Find& find : finds_) {
      for (const PlacedPiece& piece : find.state->pieces()) cells_in_use_.insert(piece.cell);
    }
    while (visits_ < most_visits) {
      const Find& find = finds_[pick_rare_find()];
      StatePtr crowded = random_.below(4) == 0 ? with_a_crowded_line(*find.state) : nullptr;
      const int depth = find.depth + (crowded ? whole_game : 0);
      walk(crowded ? std::move(crowded) : find.before_throws->clone(), depth, short_walk);
    }
    return best_finds();
  }

 private:
  static constexpr int most_visits = 16'000;
  static constexpr size_t most_positions = 600;

  struct Find {
    StatePtr state;
    StatePtr before_throws;
    int depth;  ///< The number of moves that led to it. A crowded line counts as a game.
  };

  struct Sightings {
    int count = 0;
    size_t find = 0;  ///< One that holds this kind of situation.
  };

  void walk(StatePtr state, int depth, int moves) {
    for (const int end = depth + moves; depth < end && !state->is_over(); ++depth) {
      StatePtr before_throws = state->clone();
      // Every throw is as likely as any other here, so that the rare ones are met too.
      while (state->turn().owed > 0) {
        if (state->turn().pool.size() == Pool::limit) return;
        play_any_action(*state);
      }
      visit(*state, std::move(before_throws), depth);
      play_any_action(*state);
      let_a_seat_leave_now_and_then(*state);
    }
  }

  void play_any_action(State& state) {
    const ActionList actions = state.actions();
    state.apply(actions[random_.below(actions.size())]);
  }

  /// A referee sends such positions once an engine has forfeited.
  void let_a_seat_leave_now_and_then(State& state) {
    constexpr size_t moves_between = 500;
    if (random_.below(moves_between) != 0) return;
    const auto seat = static_cast<int>(random_.below(static_cast<size_t>(state.seats())));
    const CheckedAction out = state.check_action(state.action_text(Action::leaving(seat)));
    if (out.is_legal()) state.apply(out.action);
  }

  /// Play almost never fills a row or a column, which a push at the edge of the board needs. So
  /// where a position is written as rows, with a dot for an empty square, this moves pieces into
  /// one line. It returns null if the rules refuse that, or if play never takes a piece to such
  /// squares.
  StatePtr with_a_crowded_line(const State& state) {
    std::string text = state.text();
    if (text.find('.') == std::string::npos) return nullptr;
    const size_t width = text.find('/');
    std::vector<size_t> pieces;
    for (size_t index = 0; text[index] != ' '; ++index) {
      if (is_letter(text[index])) pieces.push_back(index);
    }
    const bool is_row = random_.below(2) == 0;
    const size_t line = random_.below(width);
    for (size_t step = 0; step < width && !pieces.empty(); ++step) {
      char& square = text[is_row ? line * (width + 1) + step : step * (width + 1) + line];
      if (square == '.') std::swap(square, text[pieces[random_.below(pieces.size())]]);
    }
    auto crowded = state.with_position(text);
    const auto is_in_use = [&](const PlacedPiece& piece) {
      return cells_in_use_.contains(piece.cell);
    };
    if (!crowded || !std::ranges::all_of((*crowded)->pieces(), is_in_use)) return nullptr;
    return std::move(*crowded);
  }

  /// Of a few kinds, this takes the one that has been met and picked least, and gives its find.
  size_t pick_rare_find() {
    constexpr int candidates = 12;
    Sightings* rarest = nullptr;
    for (int tried = 0; tried < candidates; ++tried) {
      Sightings& each = sightings_[kinds_[random_.below(kinds_.size())]];
      if (rarest == nullptr || each.count < rarest->count) rarest = &each;
    }
    ++rarest->count;
    return rarest->find;
  }

  void visit(const State& state, StatePtr before_throws, int depth) {
    ++visits_;
    if (!mark_as_seen({fingerprint(state.text())})) return;
    const Situations situations = finder_.situations_in(state);
    bool keeps = mark_as_seen(situations.details);
    for (const uint64_t kind : situations.kinds) {
      Sightings& sightings = sightings_[kind];
      if (sightings.count == 0) kinds_.push_back(kind);
      // The first may be a dead end, so the next few take its place in turn.
      if (++sightings.count > 3) continue;
      sightings.find = finds_.size();
      keeps = true;
    }
    // Ordinary positions fill the list in a small game, and may show a mistake of no known kind.
    constexpr int ordinary_gap = 10;
    if (keeps || visits_ % ordinary_gap == 0)
      finds_.push_back({state.clone(), std::move(before_throws), depth});
  }

  /// Returns whether any of them is new.
  bool mark_as_seen(const std::vector<uint64_t>& situations) {
    const size_t before = seen_.size();
    for (const uint64_t situation : situations) seen_.insert(situation);
    return seen_.size() > before;
  }

  /// One new kind is worth more than any number of details.
  size_t worth_of(const Situations& situations) const {
    const auto new_in = [&](const std::vector<uint64_t>& hashes) {
      return static_cast<size_t>(
          std::ranges::count_if(hashes, [&](uint64_t hash) { return !seen_.contains(hash); }));
    };
    return 1000 * new_in(situations.kinds) + new_in(situations.details);
  }

  /// Takes, again and again, the find that adds the most. A find's worth can only fall, so it is
  /// worked out afresh only when the find comes to the top.
  std::vector<StatePtr> best_finds() {
    seen_.clear();
    std::vector<Situations> situations;
    std::priority_queue<std::pair<size_t, size_t>> by_worth;
    for (const Find& find : finds_) {
      // The finder knows more near misses now than when it first saw the position.
      situations.push_back(finder_.situations_in(*find.state));
      by_worth.emplace(worth_of(situations.back()), situations.size() - 1);
    }
    std::vector<std::pair<int, size_t>> chosen;
    while (!by_worth.empty() && chosen.size() < most_positions) {
      const auto [worth_then, index] = by_worth.top();
      by_worth.pop();
      if (const size_t worth = worth_of(situations[index]); worth < worth_then) {
        by_worth.emplace(worth, index);
        continue;
      }
      mark_as_seen(situations[index].kinds);
      mark_as_seen(situations[index].details);
      chosen.emplace_back(finds_[index].depth, index);
    }
    std::ranges::sort(chosen);
    std::vector<StatePtr> positions;
    positions.reserve(chosen.size());
    for (const auto& [depth, index] : chosen) positions.push_back(std::move(finds_[index].state));
    return positions;
  }

  const State& start_;
  SituationFinder finder_;
  Random random_{1};
  int visits_ = 0;
  std::unordered_set<uint64_t> seen_;
  std::unordered_set<std::string> cells_in_use_;
  std::vector<Find> finds_;
  std::vector<uint64_t> kinds_;  ///< In the order in which they were first met.
  std::unordered_map<uint64_t, Sightings> sightings_;
};

}  // namespace

std::vector<StatePtr> test_positions(const State& start) { return PositionHunt(start).run(); }

}  // namespace kavade
