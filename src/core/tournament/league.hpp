#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "rules/result.hpp"
#include "tournament/ratings.hpp"

namespace kavade {

/// One table of standings. A game for more than two counts as each pair of seats having met.
class League {
 public:
  struct Meeting {
    uint64_t games = 0;
    double points = 0;
    HeadToHead rated{};
  };

  struct Row {
    size_t player = 0;
    size_t rank = 0;  ///< Shared by those whom nothing separates.
    uint64_t games = 0;
    uint64_t wins = 0;   ///< First alone.
    uint64_t draws = 0;  ///< First with others.
    uint64_t losses = 0;
    double points = 0;

    /// Points against the others on the same score, if they have all met.
    std::optional<double> direct_encounter{};
    double buchholz = 0;
    double sonneborn_berger = 0;
    std::optional<Rating> rating{};
    std::map<size_t, Meeting> meetings{};  ///< By opponent.
  };

  enum class Occasion : uint8_t { played, no_show, bye };

  /// By seat; nothing for a seat that was empty. Only a game that was played, and has its full
  /// scores, is rated. A bye is no meeting.
  void add(std::span<const std::optional<size_t>> players, const Result& result, Occasion occasion);

  uint64_t games() const { return games_; }
  bool have_met(size_t player, size_t other) const;

  /// Best first: by points, direct encounter, Buchholz, then Sonneborn-Berger.
  std::vector<Row> ranked() const;

 private:
  std::map<size_t, Row> rows_;
  uint64_t games_ = 0;
};

}  // namespace kavade
