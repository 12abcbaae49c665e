// Talluka's search: negamax alpha-beta with iterative deepening, principal variation search, a
// transposition table, the history heuristic and late move reductions. A neural network evaluates
// the leaves.

#pragma once

#include <bitset>

#include "search/budget.hpp"
#include "search/evaluation_cache.hpp"
#include "search/learned/talluka_network.hpp"

namespace kavade {

class AlphaBeta final : public Player {
 public:
  explicit AlphaBeta(const Talluka& rules, Weights weights = weights::talluka);

  SearchResult search(const State& state, const History& history, const SearchLimits& limits,
                      Random& random) override;

 private:
  using Position = Talluka::Position;

  static constexpr int max_plies = 2 * SearchLimits::deepest;
  static constexpr size_t table_size = size_t{1} << 18U;

  /// A score is the mover's log-odds times `log_odds_scale`. A forced win scores `win` less its
  /// distance in plies, like a mate score in chess, so anything above `decisive` is proven.
  static constexpr double log_odds_scale = 256;
  static constexpr int win = 10'000;
  static constexpr int decisive = win - 2 * max_plies;

  enum class Bound : uint8_t { exact, lower, upper };

  /// An entry of the transposition table.
  struct TableEntry {
    uint32_t key_check = 0;  ///< The high half of the key.
    int16_t score = 0;
    int8_t depth = 0;
    Bound bound = Bound::exact;
    Move best{};
  };

  /// What is known of a position without searching it.
  struct Appraisal {
    bool can_win = false;
    bool is_quiet = false;  ///< The opponent threatens no win, and someone has a safe push.
    int16_t score = 0;      ///< The network's, if the position is quiet.
  };

  struct Window {
    int alpha;
    int beta;
  };

  const TableEntry* probe_table(uint64_t key) const;
  static int shift_distance(int score, int plies);
  bool is_repetition(uint64_t key, int ply) const;
  int& history_score(int seat, Move move);
  void order_moves(ActionList& actions, int seat, const TableEntry* entry);
  Appraisal appraise(const Position& position) const;
  int negamax(const Position& position, int depth, int ply, Window window);
  int search_actions(const Position& position, ActionList& actions, int depth, int ply,
                     Window window);
  std::vector<Action> principal_variation(Position position, Action first, int depth) const;

  Talluka rules_;
  TallukaNetwork network_;
  std::vector<TableEntry> table_{table_size};
  /// The entries that this search has written. Others are ignored, so a result does not depend on
  /// what was searched before. It also spares most probes a cache miss.
  std::bitset<table_size> is_written_;
  EvaluationCache<Appraisal> appraisals_{17};
  std::array<uint64_t, max_plies + 1> path_{};  ///< The keys from the root to the current node.
  std::array<std::array<int, talluka::push_lines.size()>, 2> history_scores_{};
  SearchBudget* budget_ = nullptr;
  const History* history_ = nullptr;
  std::bitset<1024> may_have_repeated_;  ///< By key; it spares most look-ups in the history.
};

}  // namespace kavade
