#pragma once

#include "search/budget.hpp"
#include "search/learned/talluka_network.hpp"

namespace kavade {

/// Talluka's search: iterative alpha-beta with a transposition table. Late moves are searched less
/// deeply until they prove good, and a threat to win is always answered.
class AlphaBeta final : public Player {
 public:
  explicit AlphaBeta(const Talluka& rules, Weights weights = weights::talluka);

  SearchResult think(const State& state, const History& history, const SearchLimits& limits,
                     Random& random) override;

 private:
  using Position = Talluka::Position;

  static constexpr int max_plies = 2 * SearchLimits::deepest;

  /// A score is the logarithm of the mover's odds in these units, or for a win the largest less one
  /// for each ply on the way.
  static constexpr double guess_unit = 256;
  static constexpr int win = 10'000;
  static constexpr int decisive = win - 2 * max_plies;

  enum class Bound : uint8_t { exact, lower, upper };

  /// Entries of earlier searches are ignored, so a result depends on nothing played before it.
  struct TableEntry {
    uint32_t check = 0;
    uint32_t search = 0;
    int16_t score = 0;
    int8_t depth = 0;
    Bound bound = Bound::exact;
    Move best{};
  };

  struct Window {
    int alpha;
    int beta;
  };

  const TableEntry* find(uint64_t key) const;
  static int shift_distance(int score, int plies);
  bool repeats(uint64_t key, int ply) const;
  int& history_score(int seat, Move move);
  void order(ActionList& actions, int seat, const TableEntry* known);
  int value_of(const Position& position, int depth, int ply, Window window);
  int search_actions(const Position& position, ActionList& actions, int depth, int ply,
                     Window window);
  std::vector<Action> best_line(Position position, Action first, int depth) const;

  Talluka rules_;
  TallukaNetwork network_;
  std::vector<TableEntry> table_;
  uint32_t search_ = 0;
  std::array<uint64_t, max_plies + 1> path_{};
  std::array<std::array<int, talluka::sights.size()>, 2>
      history_scores_{};  ///< By the cut-offs made.
  SearchBudget* budget_ = nullptr;
  const History* history_ = nullptr;
};

}  // namespace kavade
