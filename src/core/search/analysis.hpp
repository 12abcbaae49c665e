#pragma once

#include <functional>

#include "search/judgement.hpp"

namespace kavade {

/// What one player's choices and throws did to their expected score, in the main line.
struct Account {
  double lost_by_choices = 0;
  double luck = 0;
  std::array<int, lapses.size()> lapse_counts{};
};

struct Accounts {
  std::array<Account, most_seats> seats{};
  bool are_exact = true;
};

/// Annotates every line, in place of any earlier analysis. The record changes only after the last
/// advice. `progress` hears how many actions are done, and of how many.
Accounts analyse(Record& record, Adviser& adviser,
                 const std::function<void(size_t, size_t)>& progress);

}  // namespace kavade
