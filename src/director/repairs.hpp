#pragma once

#include "notation/game_text.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"

namespace kavade {

/// Searches for the single change that makes the most of a faulty game legal. Each candidate is
/// written into a copy of the movetext and read again, so it is judged by the validator itself.
class RepairSearch {
 public:
  explicit RepairSearch(Defaults defaults) : headers_(std::move(defaults)) {}

  /// Gives each error its suggestions; only KGN movetext has any. The reading must have its record.
  void suggest(const Batch& batch, const GameText& text, Reading& reading);

 private:
  HeaderReader headers_;
};

}  // namespace kavade
