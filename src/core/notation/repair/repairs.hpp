#pragma once

#include "notation/game_text.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"

namespace kavade {

/// Searches for the single change that makes the most of a faulty game legal.
class RepairSearch {
 public:
  explicit RepairSearch(Defaults defaults) : headers_(std::move(defaults)) {}

  /// Gives each error its suggestions; JSON and tags get none. The reading must have its record.
  void suggest(const Batch& batch, const GameText& text, Reading& reading);

 private:
  HeaderReader headers_;
};

}  // namespace kavade
