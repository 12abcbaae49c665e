// Rebuilds the scoreboard of a match from its records, for `kavade score`. The records may be part
// of a match, or come from several shards.

#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/inputs.hpp"
#include "referee/match_report.hpp"
#include "referee/match_tags.hpp"

namespace kavade {

/// A game that a published page can replay.
struct Replay {
  uint64_t number;
  std::array<size_t, max_seats> engines;
  Result result;
  std::string text;  ///< Its KGN, without seeds or commands.
};

struct ScoredMatch {
  MatchHeading heading;
  Scoreboard board;
  std::vector<Replay> replays;
};

class SavedMatch {
 public:
  /// Reads every whole game. A match that is running may be half-way through writing a file's last
  /// game, which is no fault. Each engine's first `replays_each` games are kept as replays. Throws
  /// a Failure if a game is from another match, or from none.
  static app::Answer<SavedMatch> read(app::Inputs& inputs, size_t replays_each);

  bool is_empty() const { return games_.empty(); }

  /// Counts the games in the order in which they were read, so that an SPRT stops where it did in
  /// the match. There must be at least one game.
  ScoredMatch score(const std::optional<Sprt>& sprt) const;

 private:
  struct Game {
    uint64_t number;
    std::optional<uint64_t> seed;
    std::array<uint16_t, max_seats> names;  ///< Each seat's index in `names_`.
    std::optional<std::array<size_t, max_seats>> engines;
    std::vector<size_t> redone;
    std::array<uint32_t, max_seats> programs;
    GameSummary summary;
    std::string replay{};
  };

  bool add(const Reading& reading, const std::string& where);
  size_t drop_replaced_games();
  std::set<std::string> entrants_with_several_programs() const;
  size_t table_size(const Game& game) const;
  std::vector<Scoreboard::SampleOfGames> samples(uint64_t group_size) const;

  size_t replays_each_ = 0;
  MatchHeading heading_{};
  std::string key_;
  std::vector<std::string> names_;
  std::vector<size_t> redone_;
  std::vector<Game> games_;
  /// Each game's number, and how many times its engines had been redone.
  std::set<std::pair<uint64_t, size_t>> seen_;
  /// How many replays each name has, from after each number of redos.
  std::map<std::pair<size_t, size_t>, size_t> replay_counts_;
  bool is_between_two_ = false;
};

}  // namespace kavade
