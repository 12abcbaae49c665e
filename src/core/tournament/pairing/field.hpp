// Each of these pairs the next round. `seed` settles what nothing else does.

#pragma once

#include "tournament/crosstable.hpp"
#include "tournament/entry_list.hpp"

namespace kavade {

/// A round to be played, or why there is none.
struct Pairing {
  struct Table {
    std::vector<size_t> players;  ///< Entrants, by seat. One alone has a bye.
    uint64_t number = 0;          ///< 0 for the next.
  };

  uint64_t round = 0;
  std::vector<Table> tables{};
  std::vector<std::string> remarks{};

  /// With no tables: something stands in the way, and the event is not simply over.
  bool is_blocked = false;

  static Pairing over(std::string why) { return {.remarks = {std::move(why)}}; }
  static Pairing blocked(std::string why) {
    return {.remarks = {std::move(why)}, .is_blocked = true};
  }
};

/// The entrants, and what the rounds so far have given each. Every player must be on the list.
class Field {
 public:
  /// A win is this many units, at a table of any size.
  static constexpr int win = 12;

  struct Contender {
    int points = 0;
    size_t seed = 0;   ///< From 0, as is the next.
    size_t place = 0;  ///< In the standings, and then by seed.
    size_t club = 0;   ///< 0 for none.
    std::array<int, max_seats> times_in_seat{};
    int last_seat = -1;
    int byes = 0;
    int small_tables = 0;
    uint64_t last_round = 0;
  };

  /// A full table has `seats`.
  Field(const EntryList& list, const Crosstable& crosstable, int seats);

  const EntryList& list() const { return list_; }
  const Crosstable& crosstable() const { return crosstable_; }
  const Contender& operator[](size_t entrant) const { return contenders_[entrant]; }
  const std::string& name(size_t entrant) const { return list_.entrants[entrant].name; }

  int meetings(size_t a, size_t b) const { return meetings_[a * contenders_.size() + b]; }
  bool are_clubmates(size_t a, size_t b) const {
    return contenders_[a].club != 0 && contenders_[a].club == contenders_[b].club;
  }

  /// Those who play in a round, by points and then by seed.
  std::vector<size_t> present_in(uint64_t round) const;

  /// What is wrong with this order of two: unevenness counts before taking a seat twice running.
  uint32_t cost_of_seats(size_t first, size_t second) const;

 private:
  const EntryList& list_;
  const Crosstable& crosstable_;
  std::vector<Contender> contenders_;
  std::vector<uint8_t> meetings_;
};

Pairing pair_swiss(const Field& field, uint64_t round, uint64_t seed);
Pairing pair_swiss_tables(const Field& field, uint64_t round, int seats, uint64_t seed);
Pairing pair_round_robin(const Field& field);
Pairing pair_knockout(const Field& field);

}  // namespace kavade
