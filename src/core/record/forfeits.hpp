// Who forfeited a game, and why. A forfeit either ends the game and is its Termination, or is an
// out whose comment gives the cause, as in "out3 {[%forfeit crash]}".

#pragma once

#include <bitset>

#include "record/record.hpp"
#include "record/termination.hpp"

namespace kavade {

struct Forfeit {
  int seat;
  Termination cause;
};

/// The note for the comment on an out that is a forfeit.
std::string forfeit_note(Termination cause);

/// The forfeits of the main line, in order. `ending` is the termination that counts for the game,
/// and `absent` is what its Absent tag lists.
std::vector<Forfeit> forfeits_in(const Record& record, Termination ending,
                                 std::bitset<max_seats> absent);

}  // namespace kavade
