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
  /// The mover's expected score, in steps so chosen that a half is one of them.
  using Slot = uint16_t;
  static constexpr Slot whole = 65'534;

  /// The nearest, rounded in integers because there are hundreds of millions to do.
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
