#pragma once

#include <optional>
#include <string>

namespace kavade {

/// What an engine's `info` lines have said in one search.
struct SearchInfo {
  std::optional<double> score{};  ///< The mover's, from the last line that had one.
  std::string line{};             ///< The words after the last `pv`.
  bool has_unusable_score = false;

  /// Takes the words after `info`. A bound counts only for want of a score, and a second-best line
  /// not at all.
  void read(std::string_view words);
};

}  // namespace kavade
