// Rebuilds the scoreboard of a match from its records, for `kavade score`. The records may be part
// of a match, or come from several shards. Call `add` for each, and then `score`.

#pragma once

#include <unordered_set>

#include "app/inputs.hpp"
#include "referee/match_report.hpp"

namespace kavade {

/// In a match of more than two engines, this tag lists the number of each seat's engine.
inline constexpr std::string_view seating_tag = "MatchSeats";

class SavedMatch {
 public:
  /// Reads every whole game. A match that is running may be half-way through writing a file's last
  /// game, which is no fault.
  static app::Answer<SavedMatch> read(app::Inputs& inputs);

  /// Returns false if it already has this game. Throws a Failure that starts with `where` if the
  /// game is from another match, or from none.
  bool add(const Record& record, const std::string& where);

  bool is_empty() const { return games_.empty(); }

  /// Counts the games in the order in which they were added, so that an SPRT stops where it did in
  /// the match. There must be at least one game.
  std::pair<MatchHeading, Scoreboard> score(const std::optional<Sprt>& sprt) const;

 private:
  struct Game {
    uint64_t number;
    std::array<uint16_t, max_seats> names;   ///< Each seat's index in `names_`.
    std::array<uint8_t, max_seats> engines;  ///< From the seating tag, counted from 1; or all 0.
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
