#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include "rules/action.hpp"

namespace kavade {

/// The seats that have earned a place, best first.
struct Places {
  std::array<uint8_t, max_seats> order{};
  uint8_t count = 0;

  static constexpr Places won_by(int seat) { return {{static_cast<uint8_t>(seat)}, 1}; }
  constexpr void add(int seat) { order[count++] = static_cast<uint8_t>(seat); }

  /// From 0; `count` for a seat with no place yet.
  constexpr int place_of(int seat) const {
    int place = 0;
    while (place < count && order[place] != seat) ++place;
    return place;
  }
  constexpr bool includes(int seat) const { return place_of(seat) < count; }
  bool operator==(const Places&) const = default;
};

/// Each seat's score: 1 for an opponent that it finishes ahead of, and a half for one it ties with.
struct Result {
  int seats = 0;
  std::array<uint8_t, max_seats> halves{};

  /// The places earned, with the other seats tied. A seat that forfeits is last.
  static Result from_places(int seats, const Places& places, std::optional<int> forfeiter = {});

  /// Scores as the grammar reads them, possible or not. Nothing for other text, or for `*`.
  static std::optional<Result> parse(std::string_view text);

  /// Whether some finishing order gives these scores.
  bool is_possible() const;

  /// Whether these are the scores of some finishing order, with something taken away.
  bool is_reduced() const;
  bool respects(const Places& places) const;
  bool is_draw() const { return *this == from_places(seats, {}); }
  double points(int seat) const { return halves[seat] / 2.0; }

  /// 1, a half or 0; or less, in step with a score that has been reduced.
  double score_against(int seat, int rival) const;

  /// From 0 to 1.
  double share(int seat) const { return points(seat) / (seats - 1); }

  std::string text() const;
  bool operator==(const Result&) const = default;
};

/// `*` for none.
std::string result_text(const std::optional<Result>& result);

/// Each seat's expected score, from 0 to 1.
using ExpectedScores = std::array<double, max_seats>;

/// The chance of finishing ahead with this lead, where a lead of 1 is about 85%. A guess never
/// reaches 0 or 1, which are kept for what is certain.
inline double chance_with_lead(double lead) {
  return 0.5 + 0.49 * lead / std::sqrt(1 + lead * lead);
}

inline ExpectedScores scores_for_lead(double first_seats_lead) {
  const double first = chance_with_lead(first_seats_lead);
  return {first, 1 - first};
}

/// In a game for two.
inline ExpectedScores scores_for_mover(int mover, double movers_score) {
  return mover == 0 ? ExpectedScores{movers_score, 1 - movers_score}
                    : ExpectedScores{1 - movers_score, movers_score};
}

inline ExpectedScores scores_of(const Result& result) {
  ExpectedScores expected_scores{};
  for (int seat = 0; seat < result.seats; ++seat) expected_scores[seat] = result.share(seat);
  return expected_scores;
}

}  // namespace kavade
