#pragma once

#include <unordered_set>

#include "analysis/evaluator.hpp"

namespace kavade {

/// Finds the positions where a player missed a play that is clearly the best.
class PuzzleFinder {
 public:
  /// By how much it must beat every other.
  static constexpr double clear_lead = 0.1;

  /// The Event of every puzzle.
  static constexpr std::string_view event = "Puzzle";

  explicit PuzzleFinder(Engine& engine) : engine_(engine) {}

  /// Each is a record that starts there, with the answer as its main line and what was played as a
  /// variation. `source` says which game this is. No position is given twice.
  std::vector<Record> puzzles_in(const Record& record, const std::string& source);

 private:
  Engine& engine_;
  std::unordered_set<std::string> given_;
};

}  // namespace kavade
