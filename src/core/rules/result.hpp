// Finishing places, a game's result as each seat's score, and the expected scores that evaluations
// return.

#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include "rules/action.hpp"

namespace kavade {

/// Some seats, in the order in which they were added.
struct SeatList {
  std::array<uint8_t, max_seats> order{};
  uint8_t count = 0;

  constexpr void add(int seat) { order[count++] = static_cast<uint8_t>(seat); }
  /// The seat's index in the list, or `count` if it is not there.
  constexpr int index_of(int seat) const {
    int index = 0;
    while (index < count && order[index] != seat) ++index;
    return index;
  }
  constexpr bool includes(int seat) const { return index_of(seat) < count; }

  bool operator==(const SeatList&) const = default;
};

/// The seats whose places are settled. Those that finish take the places from the top, and those
/// that leave take them from the bottom.
struct Places {
  SeatList finished{};
  SeatList left{};

  static constexpr Places won_by(int seat) { return {{{static_cast<uint8_t>(seat)}, 1}}; }

  constexpr int count() const { return finished.count + left.count; }
  constexpr bool includes(int seat) const { return finished.includes(seat) || left.includes(seat); }
  /// A number that is higher for a better place. The seats that are still playing all have 0.
  constexpr int merit(int seat) const {
    if (finished.includes(seat)) return max_seats - finished.index_of(seat);
    return left.includes(seat) ? left.index_of(seat) - max_seats : 0;
  }
  /// The first seat to finish, or else the only one that has not left.
  std::optional<int> winner(int seats) const;

  bool operator==(const Places&) const = default;
};

/// Each seat's score, held in half points. A seat scores 1 for each opponent that it finishes ahead
/// of, and a half for each that it ties with.
struct Result {
  int seats = 0;
  std::array<uint8_t, max_seats> half_points{};

  /// Scores the places earned so far, with the other seats tied. A seat that forfeits takes
  /// the lowest place that is free, unless it has a place already.
  static Result from_places(int seats, Places places, std::optional<int> forfeiter = {});

  /// Parses scores such as "1-0" or "2-1/2-1/2", whether or not they are possible. Fails on any
  /// other text, including `*`.
  static std::optional<Result> parse(std::string_view text);

  /// Whether some finishing order gives these scores.
  bool is_possible() const;

  /// Whether these are the scores of some finishing order with points deducted, as in 0-0.
  bool is_reduced() const;

  /// Whether each seat that has earned a place has that place's score.
  bool respects(const Places& places) const;
  bool is_draw() const { return *this == from_places(seats, {}); }
  double points(int seat) const { return half_points[seat] / 2.0; }

  /// The seat's score against one rival: 1, a half or 0, scaled down if its total was reduced.
  double score_against(int seat, int rival) const;

  /// The seat's points as a fraction of the most that it could score.
  double share(int seat) const { return points(seat) / (seats - 1); }

  std::string text() const;
  bool operator==(const Result&) const = default;
};

/// Returns the result's text, or "*" if there is no result.
std::string result_text(const std::optional<Result>& result);

/// A result with no ties, to show how one is written for so many seats.
std::string_view example_result(int seats);

/// Each seat's expected score, from 0 to 1.
using ExpectedScores = std::array<double, max_seats>;

/// A sigmoid from a lead to the chance of finishing ahead; a lead of 1 gives about 85%. It never
/// reaches 0 or 1, which are kept for proven results.
inline double chance_with_lead(double lead) {
  return 0.5 + 0.49 * lead / std::sqrt(1 + lead * lead);
}

inline ExpectedScores scores_for_lead(double first_seats_lead) {
  const double first = chance_with_lead(first_seats_lead);
  return {first, 1 - first};
}

/// Both seats' expected scores in a game for two, given the mover's.
inline ExpectedScores scores_for_mover(int mover, double movers_score) {
  assert(mover == 0 || mover == 1);
  return mover == 0 ? ExpectedScores{movers_score, 1 - movers_score}
                    : ExpectedScores{1 - movers_score, movers_score};
}

inline ExpectedScores scores_of(const Result& result) {
  ExpectedScores scores{};
  for (int seat = 0; seat < result.seats; ++seat) scores[seat] = result.share(seat);
  return scores;
}

}  // namespace kavade
