#pragma once

#include <set>

#include "record/record.hpp"
#include "tournament/player_index.hpp"
#include "tournament/ranking.hpp"

namespace kavade {

/// Where a game stands, in the files and in its event.
struct GameSlot {
  std::string file;
  uint64_t number;
  std::string round{};  ///< The tags, as typed.
  std::string table{};

  /// "round1.kgn, game 3 (round 1, table 3)"
  std::string text() const;
};

/// The first number in a Round or Table tag; 0 if it has none.
uint64_t number_in_tag(std::string_view value);

/// The games of one kind: their table of standings, and what their tags say of the event.
class Division {
 public:
  /// For every game, whether it counts or not.
  void note_tags(const Record& record, const GameSlot& slot);
  void count(const PlayedGame& played, const Record& record, GameSlot slot);

  const Crosstable& crosstable() const { return crosstable_; }
  const std::vector<std::string>& events() const { return events_; }
  std::optional<System> system() const { return system_; }

  /// "2026-12-25", "2026-12-24 to 2026-12-25", or nothing.
  std::string dates() const;

  /// Of the last game at the largest table, or as its Seats tag would have it; a game with a System
  /// comes before any other, which may have left its Rules out. Null if there is none.
  const std::shared_ptr<const State>& start() const { return start_; }

  /// The slot of each of the league's sittings.
  const std::vector<GameSlot>& slots() const { return slots_; }

  /// Events that are mixed, and games that seem to be there twice.
  std::vector<std::string> warnings(const PlayerIndex& player_index,
                                    std::optional<System> system) const;

 private:
  Crosstable crosstable_;
  std::vector<GameSlot> slots_;

  struct Occasion {
    /// The same for games that no player can be in two of: those of one round, or with no round
    /// those with the same moves and players. 0 if it has neither.
    uint64_t key;
    uint64_t event;  ///< 0 if it names none, and so may be of any.
  };
  std::vector<Occasion> occasions_;  ///< For each sitting.

  std::vector<std::string> events_;
  std::set<std::string> system_tags_;
  std::optional<System> system_;
  std::string first_date_;
  std::string last_date_;
  std::shared_ptr<const State> start_;
  bool start_is_from_pairing_ = false;

  /// The first game under each set of options, whatever its number of seats.
  std::map<Options, GameSlot> settings_;
};

}  // namespace kavade
