#pragma once

#include <unordered_set>

#include "referee/match_report.hpp"

namespace kavade {

/// With more than two engines, the number of the one in each seat.
inline constexpr std::string_view seating_tag = "MatchSeats";

/// A match as its records give it, whole or in part.
class SavedMatch {
 public:
  /// Returns false for a game that it has already. Throws a Failure for one of another match, or of
  /// none; `where` names it.
  bool add(const Record& record, const std::string& where);

  bool is_empty() const { return games_.empty(); }

  /// The games count in the order in which they were added, as they did in the match.
  std::pair<MatchHeading, Scoreboard> score(const std::optional<Sprt>& sprt) const;

 private:
  struct Game {
    uint64_t number;
    std::array<uint16_t, max_seats> names;   ///< By seat, in `names_`.
    std::array<uint8_t, max_seats> engines;  ///< From 1; all 0 if it does not say.
    GameSummary summary;
  };

  size_t table_size(const Game& game) const;
  std::vector<size_t> engines_by_name() const;

  MatchHeading heading_{};
  std::string key_;
  std::vector<std::string> names_;
  std::vector<Game> games_;
  std::unordered_set<uint64_t> numbers_;
  bool is_between_two_ = false;
};

}  // namespace kavade
