// Formats a match's Scoreboard as text, as JSON, or as a progress line.

#pragma once

#include "referee/scoreboard.hpp"

namespace kavade {

/// What a report says of a match besides its score.
struct MatchHeading {
  std::shared_ptr<const State> start;
  std::vector<std::string> names;
  std::string time;
  uint64_t seed;
};

std::string match_report_text(const MatchHeading& match, const Scoreboard& board);
std::string match_report_json(const MatchHeading& match, const Scoreboard& board);

/// One short line with the number of games and the first engine's score so far.
std::string match_progress(const MatchHeading& match, const Scoreboard& board, uint64_t planned);

}  // namespace kavade
