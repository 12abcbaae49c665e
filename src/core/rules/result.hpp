#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "rules/action.hpp"

namespace kavade {

/// The seats that have earned a place, best first.
struct Places {
  std::array<uint8_t, most_seats> order{};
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
  std::array<uint8_t, most_seats> halves{};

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

}  // namespace kavade
