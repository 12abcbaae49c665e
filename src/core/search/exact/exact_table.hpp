// Singhasan's tablebase: the solved value of every position, and a Player that plays perfectly by
// looking moves up in it. value_iteration.hpp computes the values.

#pragma once

#include <functional>
#include <span>

#include "search/exact/table_layout.hpp"
#include "search/player.hpp"

namespace kavade {

bool can_have_table(const State& state);

/// What a user types to make the table for these options.
std::string solve_command_for(const State& state);

/// The value of every Singhasan position under one set of options, with best play on both sides.
class ExactTable {
 public:
  /// A slot holds the mover's expected score times `whole`, which is even so that a half is exact.
  using Slot = uint16_t;
  static constexpr Slot whole = 65'534;

  /// Converts a lead from -1 to 1 into the nearest slot value. It rounds in integers because a
  /// table has hundreds of millions of them.
  static Slot slot_for(float lead) {
    return static_cast<Slot>((static_cast<int>((lead + 1.0) * whole) + 1) / 2);
  }

  /// `owner` keeps the slots alive.
  ExactTable(const TableLayout& layout, std::span<const Slot> slots,
             std::shared_ptr<const void> owner)
      : layout_(layout), slots_(slots), owner_(std::move(owner)) {}

  ExpectedScores expected_scores(const Singhasan::Position& position) const;
  ExpectedScores expected_scores(const State& state) const;

 private:
  TableLayout layout_;
  std::span<const Slot> slots_;
  std::shared_ptr<const void> owner_;
};

using TablePtr = std::shared_ptr<const ExactTable>;

/// Gives the table for a state's game and options, or null.
using TableFinder = std::function<TablePtr(const State&)>;

std::unique_ptr<Player> make_exact_player(TablePtr table);

}  // namespace kavade
