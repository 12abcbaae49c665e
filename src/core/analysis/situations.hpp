// Names the situations that a move generator meets in a position, such as a single token landing on
// a rival's pair, or a push that a fixed tile forbids. It knows no game and no option. It looks at
// what stands where each move starts, passes and ends, and at what the rules say of that move.

#pragma once

#include <unordered_map>

#include "rules/state.hpp"

namespace kavade {

/// Each situation is a hash, and is listed once.
struct Situations {
  std::vector<uint64_t> kinds;    ///< These may each have a rule of their own.
  std::vector<uint64_t> details;  ///< These are the same kinds on particular squares.
};

/// It serves the positions of one game under one set of options.
class SituationFinder {
 public:
  explicit SituationFinder(const State& start);

  /// No throw may be owed. The finder remembers each legal move that it sees. Wherever the same
  /// piece stands on the same square later, that move is either legal or a near miss.
  Situations situations_in(const State& state);

 private:
  struct Occupants;
  class Survey;

  struct KnownMove {
    std::string text;  ///< It claims no capture and no stack, so it can be tried anywhere.
    size_t from;
    size_t to;
    int thrown;  ///< It is 0 in a game without throws.
  };

  /// The cells on either side of where a move starts, from there to the edge of the board.
  struct Line {
    std::vector<size_t> ahead;
    std::vector<size_t> behind;
  };

  const Line& line_through(size_t from, size_t to);

  Layout layout_;
  std::array<std::unordered_map<std::string, size_t>, max_seats> cell_named_;
  std::unordered_map<uint64_t, Line> lines_;
  /// By the seat, the cell and the size of the piece that makes them.
  std::unordered_map<uint64_t, std::vector<KnownMove>> known_moves_;
};

/// The throw that the move between two states has spent. It is 0 in a game without throws, and when
/// a seat finishes with several in hand, since it then loses them all.
int throw_spent(const State& before, const State& after);

}  // namespace kavade
