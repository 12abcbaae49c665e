#include "search/exact/grid_solver.hpp"

#include <cmath>

#include "search/exact/lanes.hpp"

namespace kavade {
namespace {

constexpr Shells four_shells = Singhasan::shells();
constexpr int longest_throw = four_shells.values().back();
constexpr auto chance_by_index = [] {
  std::array<float, four_shells.values().size()> chances{};
  for (const int thrown : four_shells.values())
    chances[four_shells.index_of(thrown)] = static_cast<float>(four_shells.chance_of(thrown));
  return chances;
}();

/// This penalty is added to the value of an illegal move, and takes it below `min_possible`. It
/// lets the vector loops take a maximum without branching.
constexpr float barred = -4;
constexpr float min_possible = -2;

constexpr int soldier_of(int seat) { return Singhasan::piece_of(TableLayout::soldier, seat); }

/// Copies a square matrix in 4 by 4 tiles, times `sign`. The last tiles overlap the ones before, so
/// nothing outside the matrix is touched.
template <bool Transposes>
void copy_square(const float* from, size_t from_stride, float* to, size_t to_stride, size_t size,
                 float sign) {
  assert(size >= lanes::count);
  for (size_t down = 0; down < size; down += lanes::count) {
    for (size_t across = 0; across < size; across += lanes::count) {
      size_t row = std::min(down, size - lanes::count);
      size_t column = std::min(across, size - lanes::count);
      lanes::Tile tile;
      for (size_t line = 0; line < lanes::count; ++line)
        tile[line] = sign * lanes::load(from + (row + line) * from_stride + column);
      if constexpr (Transposes) {
        tile = lanes::transposed(tile);
        std::swap(row, column);
      }
      for (size_t line = 0; line < lanes::count; ++line)
        lanes::store(to + (row + line) * to_stride + column, tile[line]);
    }
  }
}

}  // namespace

GridSolver::GridSolver(const TableLayout& layout, std::span<float> table)
    : layout_(layout),
      rules_(layout.rules()),
      table_(table),
      steps_(layout.steps(TableLayout::soldier)),
      width_((steps_ + lanes::count - 1) / lanes::count * lanes::count),
      stride_(width_ + longest_throw),
      no_moves_((steps_ + 1) * stride_),
      all_quiet_(no_moves_),
      candidate_(no_moves_),
      bars_(3 * width_) {
  for (size_t row = 0; row <= steps_; ++row) {
    std::fill_n(&no_moves_[cell(row, 0)], steps_, barred);
    std::fill_n(&all_quiet_[cell(row, 0)], steps_, 1);
  }
  for (Seat& seat : seats_) {
    seat.values = seat.after_passing = candidate_;
    seat.on_landing.fill(Grid((steps_ + longest_throw) * stride_, barred));
  }
}

float GridSolver::improve(Position position) {
  for (const int seat : {0, 1}) {
    position.turn.hand_to(seat, 0);
    load_grid(position, seat, seats_[seat].values);
    find_bigger_moves(position);
    find_landings(position);
  }
  for (size_t row = steps_; row-- > 0;) {
    // A pass leads to the same cell, for this seat or the other. A row with a pass therefore
    // depends on itself, and is iterated until it converges.
    constexpr float converged = 5e-7F;
    float change = 0;
    update_after_passing(0, row);
    do {
      someone_passed_ = false;
      change = 0;
      for (const int seat : {0, 1}) {
        if (row > 0) change = std::max(change, improve_beneath(seat, static_cast<int>(row)));
        change = std::max(change, improve_row(seat, row));
        update_after_passing(1 - seat, row);
      }
    } while (someone_passed_ && change > converged);
  }
  float change = 0;
  for (const int seat : {0, 1}) {
    position.turn.hand_to(seat, 0);
    change = std::max(change, store_grid(position));
  }
  return change;
}

/// Loads the position's grid from the table, with values from `seat`'s point of view.
void GridSolver::load_grid(const Position& position, int seat, Grid& grid) const {
  const float* stored = &table_[layout_.grid_of(position)];
  const float sign = position.turn.seat == seat ? 1 : -1;
  const auto copy = position.turn.seat == 0 ? copy_square<false> : copy_square<true>;
  copy(stored, steps_, grid.data(), stride_, steps_, sign);
  for (int square = 1; square <= rules_.path(); ++square) {
    grid[beneath(square)] = sign * stored[steps_ * steps_ + square - 1];
    if (sign < 0) std::swap(grid[beneath(square)], grid[on_top(square)]);
  }
}

/// Stores the mover's grid in the table, and returns the largest change.
float GridSolver::store_grid(const Position& position) {
  const Grid& values = seats_[position.turn.seat].values;
  load_grid(position, position.turn.seat, candidate_);
  candidate_[beneath(0)] = values[beneath(0)];
  lanes::Floats change{};
  for (size_t row = 0; row <= steps_; ++row) {
    for (size_t at = cell(row, 0); at < cell(row, width_); at += lanes::count) {
      change = lanes::larger(
          change, lanes::distance(lanes::load(&values[at]), lanes::load(&candidate_[at])));
    }
  }
  float* stored = &table_[layout_.grid_of(position)];
  const auto copy = position.turn.seat == 0 ? copy_square<false> : copy_square<true>;
  copy(values.data(), stride_, stored, steps_, steps_, 1);
  std::copy_n(&values[beneath(1)], rules_.path(), stored + steps_ * steps_);
  return lanes::largest(change);
}

void GridSolver::find_bigger_moves(const Position& position) {
  const int seat = position.turn.seat;
  for (const int thrown : four_shells.values()) {
    Grid& best = seats_[seat].by_bigger_piece[four_shells.index_of(thrown)];
    best = no_moves_;
    for (int size = 0; size < TableLayout::soldier; ++size) {
      rules_.for_each_pseudo_legal_move(
          position, Singhasan::piece_of(size, seat), thrown,
          [&](Move move) { offer_bigger_move(position, move, thrown, best); });
    }
  }
}

/// Raises `best` to the value of a Prince's or Commander's move, in every cell where it is legal.
void GridSolver::offer_bigger_move(Position position, Move move, int thrown, Grid& best) {
  const int seat = position.turn.seat;
  const int from = rules_.square_of(move.from, seat);
  const auto bar_with = [&](bool light_is_there, bool dark_is_there) {
    position.squares[soldier_of(0)] = light_is_there ? from : Singhasan::end_square;
    position.squares[soldier_of(1)] = dark_is_there ? from : Singhasan::end_square;
    return rules_.check(position, move, thrown) == Code::none ? 0 : barred;
  };
  const float with_neither = bar_with(false, false);
  const float with_light = bar_with(true, false);
  const float with_dark = bar_with(false, true);
  const float with_both = bar_with(true, true);
  if (std::max({with_neither, with_light, with_dark, with_both}) == barred) return;

  float* const usual_bars = bars_.data();
  float* const bars_under_light = usual_bars + width_;
  float* const bars_beneath = bars_under_light + width_;
  std::ranges::fill(bars_, with_neither);
  std::fill_n(bars_under_light, width_, with_light);
  usual_bars[rules_.step_of(from, 1)] = with_dark;
  bars_under_light[rules_.step_of(from, 1)] = bars_beneath[from] = with_both;

  const int to = move.to == rules_.end_step() ? 0 : rules_.square_of(move.to, seat);
  position.squares[soldier_of(0)] = position.squares[soldier_of(1)] = to;
  Singhasan::take_throw(position, thrown);
  rules_.play(position, move);
  load_grid(position, seat, candidate_);
  const size_t light_after = rules_.step_of(position, soldier_of(0));
  const size_t dark_after = rules_.step_of(position, soldier_of(1));
  if (to != 0) {
    std::copy_n(&candidate_[cell(light_after, 0)], steps_, &candidate_[cell(to, 0)]);
    for (size_t row = 0, dark = rules_.step_of(to, 1); row < steps_; ++row)
      candidate_[cell(row, dark)] = candidate_[cell(row, dark_after)];
    candidate_[beneath(to)] = candidate_[cell(light_after, dark_after)];
  }

  const size_t width = width_;
  for (size_t row = 0; row <= steps_; ++row) {
    const float* bars = row == steps_ ? bars_beneath : usual_bars;
    if (row == static_cast<size_t>(from)) bars = bars_under_light;
    const float* offered = &candidate_[cell(row, 0)];
    float* kept = &best[cell(row, 0)];
    for (size_t at = 0; at < width; at += lanes::count) {
      lanes::store(kept + at, lanes::larger(lanes::load(kept + at),
                                            lanes::load(offered + at) + lanes::load(bars + at)));
    }
  }
}

/// Finds the cells where the mover's Soldier does more than move: it wins on End, or it captures.
void GridSolver::find_landings(const Position& position) {
  const int seat = position.turn.seat;
  Seat& own = seats_[seat];
  own.lands_quietly = all_quiet_;

  Position at_the_end = position;
  at_the_end.squares[soldier_of(seat)] = rules_.square_of(rules_.path(), seat);
  const Move last = make_move(rules_.path(), rules_.end_step(), soldier_of(seat));
  const float ending = rules_.check(at_the_end, last, 1) == Code::none ? 1 : barred;
  for (Grid& landing : own.on_landing) {
    for (size_t other = 0; other < steps_; ++other) landing[cell_for(seat, steps_, other)] = ending;
  }

  for (int size = 0; size < TableLayout::soldier; ++size) {
    const int piece = Singhasan::piece_of(size, seat);
    const int step = rules_.step_of(position, piece);
    if (step == 0 || step == rules_.end_step()) continue;
    note_sandwich(position, step, rules_.step_of(position.squares[piece], 1 - seat));
    // If it takes nothing with the rival Soldier on Start, it takes nothing with it elsewhere.
    for (int rival = 0; rival <= rules_.path() && note_sandwich(position, step, rival);) ++rival;
  }
}

/// If the Soldier captures by landing on `step`, records the value of that and returns true.
bool GridSolver::note_sandwich(Position position, int step, int rivals_step) {
  const int seat = position.turn.seat;
  position.squares[soldier_of(1 - seat)] = rules_.square_of(rivals_step, 1 - seat);
  if (Singhasan::captures(position, soldier_of(seat), rules_.square_of(step, seat)) == 0)
    return false;
  const size_t at = cell_for(seat, step, rivals_step);
  seats_[seat].lands_quietly[at] = 0;
  for (const int thrown : {1, longest_throw}) {
    Position next = position;
    Singhasan::take_throw(next, thrown);
    rules_.play(next, make_move(0, step, soldier_of(seat)));
    const float value = table_[layout_.slot_of(next)];
    seats_[seat].on_landing[four_shells.is_high(thrown) ? 1 : 0][at] =
        next.turn.seat == seat ? value : -value;
  }
  return true;
}

/// Updates what the row is worth to `seat` when the other seat is to play.
void GridSolver::update_after_passing(int seat, size_t row) {
  Seat& own = seats_[seat];
  const float* others = seats_[1 - seat].values.data();
  float* passing = own.after_passing.data();
  float* landing = own.on_landing[0].data();
  const float* quiet = own.lands_quietly.data();
  for (size_t at = cell(row, 0), end = cell(row, width_); at < end; at += lanes::count) {
    const lanes::Floats value = -lanes::load(others + at);
    lanes::store(passing + at, value);
    lanes::store(landing + at, lanes::load(quiet + at) > 0 ? value : lanes::load(landing + at));
  }
  if (const auto square = static_cast<int>(row); square > 0) {
    const size_t at = on_top(square);
    passing[at] = -others[beneath(square)];
    if (quiet[at] > 0) landing[at] = passing[at];
  }
}

/// The Bellman update of one row: the mean, over the throws, of the best move's value. It runs from
/// the far end, since Dark's Soldier moves along the row. A throw that keeps the turn moves at
/// least a whole vector, so no lane depends on another.
float GridSolver::improve_row(int seat, size_t row) {
  Seat& own = seats_[seat];
  const size_t step = seat == 0 ? stride_ : 1;
  float* values = own.values.data();
  const float* passing = own.after_passing.data();
  const float* quiet = own.lands_quietly.data();
  const std::array landing{own.on_landing[0].data(), own.on_landing[1].data()};
  std::array<const float*, throws> bigger{};
  for (size_t index = 0; index < throws; ++index) bigger[index] = own.by_bigger_piece[index].data();

  lanes::Floats change{};
  lanes::Truths passed{};
  for (size_t at = cell(row, width_), first = cell(row, 0); at > first;) {
    at -= lanes::count;
    const std::array if_passed{lanes::load(passing + at), lanes::load(values + at)};
    lanes::Floats mean{};
#pragma GCC unroll 5
    for (size_t index = 0; index < throws; ++index) {
      const int thrown = four_shells.values()[index];
      const size_t again = four_shells.is_high(thrown) ? 1 : 0;
      const lanes::Floats best = lanes::larger(lanes::load(bigger[index] + at),
                                               lanes::load(landing[again] + at + thrown * step));
      const lanes::Truths is_stuck = best < min_possible;
      passed |= is_stuck;
      mean += chance_by_index[index] * (is_stuck ? if_passed[again] : best);
    }
    change = lanes::larger(change, lanes::distance(mean, if_passed[1]));
    lanes::store(values + at, mean);
    lanes::store(landing[1] + at,
                 lanes::load(quiet + at) > 0 ? mean : lanes::load(landing[1] + at));
  }
  someone_passed_ |= (passed[0] | passed[1] | passed[2] | passed[3]) != 0;
  return lanes::largest(change);
}

/// Updates the cell in which the seat's Soldier is under its twin, and so cannot move.
float GridSolver::improve_beneath(int seat, int square) {
  assert(square >= 1 && square <= rules_.path());
  float& value = seats_[seat].values[beneath(square)];
  float mean = 0;
  for (size_t index = 0; index < throws; ++index) {
    float best = seats_[seat].by_bigger_piece[index][beneath(square)];
    if (best < min_possible) {
      someone_passed_ = true;
      best = four_shells.is_high(four_shells.values()[index])
                 ? value
                 : -seats_[1 - seat].values[on_top(square)];
    }
    mean += chance_by_index[index] * best;
  }
  return std::abs(std::exchange(value, mean) - mean);
}

}  // namespace kavade
