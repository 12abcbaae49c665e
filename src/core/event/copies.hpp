// Finds games whose throws or moves are more alike than chance can explain. `add` every game to a
// CopyFinder, and then ask for its `copies`.

#pragma once

#include <unordered_map>

#include "notation/game_reader.hpp"

namespace kavade {

/// Evidence is measured in bits: each bit halves the chance of an innocent match.
class CopyFinder {
 public:
  struct GameName {
    std::string file;
    uint64_t number;
  };

  struct Copy {
    GameName game;
    GameName original;
    std::string likeness;  ///< Says what matches, as in "every move the same".
    double bits;
  };

  /// Returns whether the game's throws have been seen before, and so are no new evidence.
  bool add(const ParsedGame& parsed);

  /// The matches that are significant after a Bonferroni correction for the number of pairs of
  /// games.
  std::vector<Copy> copies() const;

 private:
  /// A hash of some part of a game, and how much evidence a match of that part would be.
  struct Signature {
    enum class Part : uint8_t { first_throws, last_throws, moves };

    uint64_t hash;
    double bits;
    Part part;
    size_t throws = 0;

    std::string likeness() const;
  };

  struct Seen {
    size_t file;
    uint64_t number;
    uint64_t seed;  ///< A hash of the Seed tag; 0 without one.
  };

  static std::vector<Signature> signatures_of(const Record& record);

  std::vector<std::string> files_;
  std::unordered_map<uint64_t, Seen> seen_;
  std::vector<Copy> candidates_;
  uint64_t games_ = 0;
};

}  // namespace kavade
