#pragma once

#include <map>
#include <vector>

#include "tournament/sitting.hpp"

namespace kavade {

/// How each player's tie in each round of a knockout stands. A tie is all its games.
class KnockoutRounds {
 public:
  enum class Outcome : uint8_t { unplayed, won, level, lost };

  struct Tie {
    Outcome outcome = Outcome::unplayed;
    double lead = 0;
    int last_seat = 0;
    uint64_t table = 0;
  };

  explicit KnockoutRounds(const std::vector<Sitting>& sittings);

  Tie tie_of(size_t player, uint64_t round) const;

  /// The round in which the player went out, or is yet to; for the champion, one after the last.
  uint64_t round_reached(size_t player) const;

 private:
  std::map<size_t, std::map<uint64_t, Tie>> ties_;
};

}  // namespace kavade
