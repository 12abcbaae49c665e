// The part of a tournament that is played at one kind of game. A Tournament keeps a Division for
// each, which holds the crosstable and what the games' tags say of the event.

#pragma once

#include <set>
#include <unordered_set>

#include "record/record.hpp"
#include "tournament/doubts.hpp"
#include "tournament/player_index.hpp"
#include "tournament/ranking.hpp"

namespace kavade {

/// Where a game is, in the input files and in its event, for use in messages.
struct GameLocation : FilePlace {
  uint64_t number;
  std::string round{};  ///< The Round and Table tags, as typed.
  std::string table{};

  /// For example, "round1.kgn, game 3 (round 1, table 3)".
  std::string text() const;
};

/// The first number in a Round or Table tag; 0 if it has none.
uint64_t number_in_tag(std::string_view value);

class Division {
 public:
  /// Notes a game's event, system, date and rules. Call it even for a game that does not count.
  void note_tags(const Record& record, const GameLocation& slot, bool is_struck_out);
  /// Whether it has a game, counted or not, that is not struck out.
  bool is_live() const { return is_live_; }

  /// Adds a game that counts to the crosstable.
  void add_game(const PlayedGame& played, const Record& record, GameLocation slot);

  /// Takes the games of the last round out of the crosstable, which must know its rounds.
  void drop_last_round();

  /// Takes out each score sheet whose blank pairing has a Ruling, and gives a doubt for it.
  std::vector<Doubt> drop_overruled_sheets(std::optional<System> system);

  const Crosstable& crosstable() const { return crosstable_; }
  const std::vector<std::string>& events() const { return events_; }
  std::optional<System> system() const { return system_; }

  /// Returns "2026-12-25", "2026-12-24 to 2026-12-25", or "" if no game has a date.
  std::string dates() const;

  /// The start position for the next round, or null if no game has one. It is that of the last game
  /// at the largest table, enlarged if a Seats tag says so. Games with a System tag are preferred,
  /// since they came from a pairing, and a typed sheet may have left out its Rules.
  const std::shared_ptr<const State>& start() const { return start_; }

  /// The slot of each of the crosstable's `played_games`, in the same order.
  const std::vector<GameLocation>& slots() const { return slots_; }

  /// Warns of mixed events, systems or rules.
  std::vector<std::string> warnings(std::optional<System> system) const;

  /// A doubt for each game that seems to be there twice, or has a player who is in another of its
  /// round.
  std::vector<Doubt> clashes(const PlayerIndex& player_index, std::optional<System> system) const;

 private:
  void note_game_of_match(const Record& record, const GameLocation& slot);
  void drop_games(const std::set<size_t>& dropped);

  Crosstable crosstable_;
  std::vector<GameLocation> slots_;

  /// Used to find duplicates: no player can be in two games of one occasion.
  struct Occasion {
    /// A hash of the round, or for want of one, of the moves, the players and the result.
    uint64_t key;
    uint64_t event;  ///< A hash of the Event tag; 0, which matches any, if there is none.
    /// It has no round and no moves. Within one file, two such games may well be two meetings.
    bool is_bare;
    bool is_only_a_ruling;  ///< But for its Ruling, it is a blank pairing.

    bool is_of_other_event(const Occasion& other) const {
      return event != 0 && other.event != 0 && event != other.event;
    }
  };
  std::vector<Occasion> occasions_;  ///< Parallel to `slots_`.

  std::vector<std::string> events_;
  std::set<std::string> system_tags_;
  std::optional<System> system_;
  std::string first_date_;
  std::string last_date_;
  std::shared_ptr<const State> start_;
  bool start_is_from_pairing_ = false;
  bool is_live_ = false;

  /// A match's games are too many to keep, so only a hash of each one's number is.
  std::unordered_set<uint64_t> games_of_matches_;
  uint64_t repeats_in_matches_ = 0;
  GameLocation first_repeat_{};

  /// The first game under each set of options, whatever its number of seats.
  std::map<Options, GameLocation> first_with_rules_;
};

}  // namespace kavade
