// The vectorised kernel of `solve_singhasan`. For one placement of the Princes and Commanders, it
// updates the values of all placements of the two Soldiers, which form a grid.

#pragma once

#include <span>
#include <vector>

#include "search/exact/table_layout.hpp"

namespace kavade {

/// One in-place (Gauss-Seidel) step of value iteration for a whole grid, with either seat to play.
/// A value is the mover's lead, from -1 for a loss to 1 for a win.
///
/// This class holds no rules. It knows only where a Soldier can affect a move: on the square that a
/// bigger piece leaves or reaches, on End, or on a square with a piece of its own side. It asks
/// Singhasan about one position for each such case.
class GridSolver {
 public:
  using Position = Singhasan::Position;

  GridSolver(const TableLayout& layout, std::span<float> table);

  /// Updates the grid for the Princes and Commanders of `position`. Returns the largest change.
  float improve(Position position);

 private:
  /// The row is the step of Light's Soldier, and the column that of Dark's. Where the two share a
  /// square, the cell has the Soldier of the grid's own seat on top. One extra row, indexed by
  /// square, has it beneath. Rows are padded for the longest throw.
  using Grid = std::vector<float>;

  static constexpr size_t throws = 5;

  /// One seat's working grids. `on_landing[0]` is for a throw that ends the turn, and
  /// `on_landing[1]` for one that earns another.
  struct Seat {
    Grid values;
    Grid after_passing;                        ///< The value once the turn has passed.
    std::array<Grid, throws> by_bigger_piece;  ///< By throw, the best Prince or Commander move.
    std::array<Grid, 2> on_landing;            ///< The value of moving the Soldier to a cell.
    Grid lands_quietly;                        ///< 1 where that move captures nothing.
  };

  size_t cell(size_t light, size_t dark) const { return light * stride_ + dark; }
  size_t cell_for(int seat, size_t own, size_t other) const {
    return seat == 0 ? cell(own, other) : cell(other, own);
  }
  size_t on_top(int square) const { return cell(square, rules_.step_of(square, 1)); }
  size_t beneath(int square) const { return cell(steps_, square); }

  void load_grid(const Position& position, int seat, Grid& grid) const;
  float store_grid(const Position& position);
  void offer_bigger_move(Position position, Move move, int thrown, Grid& best);
  void find_bigger_moves(const Position& position);
  bool note_sandwich(Position position, int step, int rivals_step);
  void find_landings(const Position& position);
  void update_after_passing(int seat, size_t row);
  float improve_row(int seat, size_t row);
  float improve_beneath(int seat, int square);

  TableLayout layout_;
  Singhasan rules_;
  std::span<float> table_;
  size_t steps_;
  size_t width_;  ///< The steps, rounded up to whole vectors.
  size_t stride_;
  std::array<Seat, 2> seats_;
  Grid no_moves_;
  Grid all_quiet_;
  Grid candidate_;
  Grid bars_;
  bool someone_passed_ = false;
};

}  // namespace kavade
