// Makes puzzles from the positions where a player missed a play that is clearly the best. Pass
// those of a whole collection through one NewPuzzles, so that no position is given twice.

#pragma once

#include <unordered_set>

#include "analysis/analysis.hpp"

namespace kavade {

bool is_puzzle(const Record& record);

/// Each puzzle is a record that starts at the position, with the answer as its main line and what
/// was played as a variation. `source` names the game in its Source tag. Only the plays of
/// `seats` are looked at.
std::vector<Record> puzzles_in(const Record& record, const std::string& source, Engine& engine,
                               const Progress& progress, SeatSet seats = every_seat);

class NewPuzzles {
 public:
  /// Whether this is the first puzzle from its position.
  bool admit(const Record& puzzle);

 private:
  std::unordered_set<std::string> given_;
};

}  // namespace kavade
