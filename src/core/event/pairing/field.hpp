// What the pairing systems share. Each takes a Field, which sums up the rounds so far, and returns
// a Pairing. `pair_next_round` builds the Field and chooses the system.

#pragma once

#include <cassert>

#include "event/crosstable.hpp"
#include "event/entry_list.hpp"

namespace kavade {

/// A round to be played, or why there is none.
struct Pairing {
  struct Table {
    std::vector<size_t> players;  ///< The entrant in each seat. One alone has a bye.
    uint64_t number = 0;          ///< 0 if the tables are simply numbered in order.
    uint64_t replay = 0;          ///< How many drawn games its tie has had.
    bool sits_out = false;        ///< Its one player scores nothing.
  };

  uint64_t round = 0;
  std::vector<Table> tables{};
  std::vector<std::string> remarks{};

  /// Set if there are no tables because of a problem, and not because the event is over.
  bool is_blocked = false;

  static Pairing over(std::string why) { return {.remarks = {std::move(why)}}; }
  static Pairing blocked(std::string why) {
    return {.remarks = {std::move(why)}, .is_blocked = true};
  }
};

/// The entrants, and each one's history in the event. An entrant is an index in the entry list, and
/// every player in the crosstable must be one. The list and the crosstable must outlive this.
class Field {
 public:
  /// The points for a win at a table of any size. Halves, quarters and sixths of it are whole.
  static constexpr int win = 12;

  struct Contender {
    int points = 0;
    size_t seed = 0;   ///< The rank by rating, from 0.
    size_t place = 0;  ///< The rank by standings and then by seed, from 0.
    size_t club = 0;   ///< Equal for those who are to be kept apart; 0 for nobody.
    std::array<int, max_seats> times_in_seat{};
    int last_seat = -1;
    int games_running = 0;   ///< The games on end in that seat, passing over byes and absences.
    int rounds_running = 0;  ///< The rounds on end in that seat, up to `last_round`.
    int byes = 0;
    bool has_had_free_point = false;  ///< By any bye, or by an opponent's no-show.
    int small_tables = 0;             ///< Games played at a table that was not full.
    uint64_t last_round = 0;
  };

  /// `seats` is the size of a full table. Those who share a value in column `apart` are clubmates.
  /// By default it is the list's `affiliation_column`.
  Field(const EntryList& list, const Crosstable& crosstable, int seats,
        std::optional<size_t> apart = {});

  const EntryList& list() const { return list_; }
  const Crosstable& crosstable() const { return crosstable_; }
  const Contender& operator[](size_t entrant) const { return contenders_[entrant]; }
  const std::string& name(size_t entrant) const { return list_.entrants[entrant].name; }

  int meetings(size_t a, size_t b) const {
    assert(a < contenders_.size() && b < contenders_.size());
    return meetings_[a * contenders_.size() + b];
  }
  bool are_clubmates(size_t a, size_t b) const {
    return contenders_[a].club != 0 && contenders_[a].club == contenders_[b].club;
  }

  /// The entrants who play in a round, sorted by points and then by seed.
  std::vector<size_t> present_in(uint64_t round) const;

  /// The penalty for seating two players in this order, like colour allocation in chess. Having one
  /// seat more often than the other costs most, and having the same seat twice running costs a
  /// little.
  uint32_t cost_of_seats(size_t first, size_t second) const;
  /// How many of the two this order gives a seat for the third time running. The first count is of
  /// rounds on end, and the second of runs that a round off has broken, which matter much less.
  std::pair<uint32_t, uint32_t> cost_of_runs(size_t first, size_t second) const;

 private:
  const EntryList& list_;
  const Crosstable& crosstable_;
  std::vector<Contender> contenders_;
  std::vector<uint8_t> meetings_;
};

/// A Swiss round for two seats, with no rematch. At least two entrants must be present. `seed`
/// decides the seats where nothing else does.
Pairing pair_swiss(const Field& field, uint64_t round, uint64_t seed);

/// A Swiss round at tables of three or four, with as few repeated meetings as it can find. At least
/// two entrants must be present. The same `seed` always gives the same tables.
Pairing pair_swiss_tables(const Field& field, uint64_t round, int seats, uint64_t seed);

/// The next round of a single round robin, from the Berger tables.
Pairing pair_round_robin(const Field& field);

/// The undecided ties of the earliest unfinished round of a single-elimination bracket. With
/// `third_place`, the losers of the semi-finals play beside the final.
Pairing pair_knockout(const Field& field, bool third_place = false);

}  // namespace kavade
