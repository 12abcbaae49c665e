#pragma once

#include <span>
#include <vector>

#include "search/exact/table_layout.hpp"

namespace kavade {

/// One step of value iteration for every place of the two Soldiers at once, with either seat to
/// play. A value is the mover's lead, from -1 for a loss to 1 for a win.
///
/// The rules are asked about one position for each way that the Soldiers can matter to a move. What
/// this class itself knows is only which ways those are: a Soldier on the square that a bigger
/// piece leaves or reaches, and a Soldier that reaches End or a square with a piece of its own
/// side.
class GridSolver {
 public:
  using Position = Singhasan::Position;

  GridSolver(const TableLayout& layout, std::span<float> table);

  /// For the Princes and Commanders of `position`. Returns the largest change.
  float improve(Position position);

 private:
  /// Light's Soldier chooses the row and Dark's the column. Where they meet, that of the grid's own
  /// seat is on top; one more row, by square, has it beneath. Lines are padded for the longest
  /// throw.
  using Grid = std::vector<float>;

  static constexpr size_t throws = 5;

  /// The arrays of two are for a throw that ends the turn, and for one that earns another.
  struct Seat {
    Grid values;
    Grid after_passing;                        ///< With a throw that ends the turn.
    std::array<Grid, throws> by_bigger_piece;  ///< The best such move for each throw.
    std::array<Grid, 2> on_landing;            ///< When the Soldier has just got there.
    Grid lands_quietly;                        ///< 1 where that changes nothing else.
  };

  size_t cell(size_t light, size_t dark) const { return light * stride_ + dark; }
  size_t cell_for(int seat, size_t own, size_t other) const {
    return seat == 0 ? cell(own, other) : cell(other, own);
  }
  size_t on_top(int square) const { return cell(square, rules_.step_of(square, 1)); }
  size_t beneath(int square) const { return cell(steps_, square); }

  void read(const Position& position, int seat, Grid& grid) const;
  float write(const Position& position);
  void offer_bigger_move(Position position, Move move, int thrown, Grid& best);
  void find_bigger_moves(const Position& position);
  bool note_sandwich(Position position, int step, int rivals_step);
  void find_landings(const Position& position);
  void hand_over(int seat, size_t row);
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
