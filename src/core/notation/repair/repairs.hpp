// Suggests repairs for a game with errors, by searching for the single edit that makes the most of
// it legal. Call `suggest` after the game has been read.

#pragma once

#include "notation/game_text.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"

namespace kavade {

class RepairSearch {
 public:
  explicit RepairSearch(Defaults defaults) : headers_(std::move(defaults)) {}

  /// Adds suggestions to each error. Errors in JSON or in tags get none. The reading must include
  /// its record.
  void suggest(const Batch& batch, const GameText& text, Reading& reading);

 private:
  HeaderReader headers_;
};

}  // namespace kavade
