// Makes puzzles from the positions where a player missed a play that is clearly the best. Use one
// PuzzleFinder for a whole collection, so that no position is given twice.

#pragma once

#include <unordered_set>

#include "analysis/evaluator.hpp"

namespace kavade {

class PuzzleFinder {
 public:
  /// The expected score by which the answer must beat every other play.
  static constexpr double clear_lead = 0.1;

  /// The Event tag of every puzzle.
  static constexpr std::string_view event = "Puzzle";

  static bool is_puzzle(const Record& record) { return record.tag("Event") == event; }

  explicit PuzzleFinder(Engine& engine) : engine_(engine) {}

  /// Each puzzle is a record that starts at the position, with the answer as its main line and what
  /// was played as a variation. `source` names the game in its Source tag.
  std::vector<Record> puzzles_in(const Record& record, const std::string& source);

 private:
  Engine& engine_;
  std::unordered_set<std::string> given_;
};

}  // namespace kavade
