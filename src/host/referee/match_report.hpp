#pragma once

#include "referee/scoreboard.hpp"

namespace kavade {

std::string match_report_text(const MatchSettings& settings, const Scoreboard& board);
std::string match_report_json(const MatchSettings& settings, const Scoreboard& board);

/// One short line, for the first engine.
std::string match_progress(const MatchSettings& settings, const Scoreboard& board,
                           uint64_t planned);

}  // namespace kavade
