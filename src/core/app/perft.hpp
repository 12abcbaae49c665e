// Testing another program's move generator: our own counts for each move, and what is wrong with
// the moves that an engine has listed.

#pragma once

#include "analysis/test_positions.hpp"

namespace kavade::app {

inline constexpr uint64_t max_perft_depth = 64;

struct DividedPerft {
  std::string lines;  ///< Each legal action with its count, as in "c1-e1: 25".
  uint64_t total;
};

DividedPerft divided_perft(const State& state, int depth);

/// An engine's answer to `go perft 1`, as it wrote it.
struct ListedMoves {
  struct Line {
    std::string move;
    uint64_t count;
  };

  std::vector<Line> lines{};
  uint64_t total = 0;
};

/// Both texts are to follow "it", which stands for the engine.
struct MoveComparison {
  std::string fault;     ///< It is empty if the engine listed exactly the legal moves.
  std::string spelling;  ///< A legal move that a record would write in another way, if any.
};

MoveComparison compare_moves(const State& state, const ListedMoves& listed);

/// Lines that help an engine's author with a fault: the board, and the command that lists our own
/// moves there.
std::string move_fault_help(const State& state, const ListedMoves& listed);

}  // namespace kavade::app
