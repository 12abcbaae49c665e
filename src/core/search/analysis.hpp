#pragma once

#include <functional>

#include "record/record.hpp"
#include "search/adviser.hpp"

namespace kavade {

/// From the mildest.
struct Lapse {
  double least_loss;
  int mark;
};
inline constexpr std::array<Lapse, 3> lapses{{{0.05, 6}, {0.12, 2}, {0.25, 4}}};

/// What one player's choices and throws did to their expected score.
struct Account {
  double lost_by_choices = 0;
  double luck = 0;
  std::array<int, lapses.size()> lapse_counts{};
};

using Accounts = std::array<Account, most_seats>;

/// Annotates the main line, in place of any earlier analysis. The record changes only after the
/// last advice. `progress` hears how many actions are done.
Accounts analyse(Record& record, Adviser& adviser, const std::function<void(size_t)>& progress);

}  // namespace kavade
