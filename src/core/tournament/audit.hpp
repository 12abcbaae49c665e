#pragma once

#include "tournament/copies.hpp"
#include "tournament/throw_audit.hpp"

namespace kavade {

/// Gathers each player's throws, over all games with throws, and the copied games.
class Audit {
 public:
  /// A faulty game counts up to its fault.
  void add(const ParsedGame& parsed);

  std::string text() const;
  std::string json() const;

 private:
  ThrowTally four_{Shells::four()};
  ThrowTally six_{Shells::six()};
  CopyFinder copies_;
};

}  // namespace kavade
