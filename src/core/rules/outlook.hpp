#pragma once

#include <array>
#include <cmath>

#include "rules/result.hpp"

namespace kavade {

/// Each seat's expected score, from 0 to 1.
using Outlook = std::array<double, most_seats>;

/// The chance of finishing ahead with this lead, where a lead of 1 is about 85%. A guess never
/// reaches 0 or 1, which are kept for what is certain.
inline double chance_with_lead(double lead) {
  return 0.5 + 0.49 * lead / std::sqrt(1 + lead * lead);
}

inline Outlook outlook_for_two(double first_seats_lead) {
  const double first = chance_with_lead(first_seats_lead);
  return {first, 1 - first};
}

/// In a game for two.
inline Outlook outlook_for_mover(int mover, double movers_score) {
  return mover == 0 ? Outlook{movers_score, 1 - movers_score}
                    : Outlook{1 - movers_score, movers_score};
}

inline Outlook outlook_of(const Result& result) {
  Outlook outlook{};
  for (int seat = 0; seat < result.seats; ++seat) outlook[seat] = result.share(seat);
  return outlook;
}

}  // namespace kavade
