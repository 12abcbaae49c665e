// Formats a match's Scoreboard as text, as JSON, or as a progress line.

#pragma once

#include "referee/scoreboard.hpp"
#include "text/table.hpp"

namespace kavade {

/// What a report says of a match besides its score.
struct MatchHeading {
  std::shared_ptr<const State> start;
  std::vector<std::string> names;
  std::string time;
  uint64_t seed;
  bool is_competition = false;  ///< Its table is ranked.
  /// By engine. Records do not hold it, so it covers only the games that were just played.
  std::vector<ResourceUsage> usage{};
  bool lacks_games = false;  ///< The games' numbers have gaps, as in a shard.
  bool is_unfinished = false;
};

/// The name of an engine that has a number, but no game in the files that were scored.
inline constexpr std::string_view unknown_engine = "(not in these games)";

/// The engines whose names are known, from the highest score to the lowest.
std::vector<size_t> ranked_engines(const MatchHeading& match, const Scoreboard& board);

/// The table of scores, with a row for each of the `engines` in that order.
Table score_table(const MatchHeading& match, const Scoreboard& board,
                  const std::vector<size_t>& engines);
/// The sentences that go under that table.
std::vector<std::string> score_notes(const MatchHeading& match, const Scoreboard& board);

/// The game, its rules and the limit on thinking. It leaves out the seed, which may be a secret.
std::string match_title(const MatchHeading& match);

std::string match_report_text(const MatchHeading& match, const Scoreboard& board);
std::string match_report_json(const MatchHeading& match, const Scoreboard& board);

/// A table of each engine's processor time and peak memory.
std::string usage_text(const MatchHeading& match);

/// One short line with the number of games, and the first engine's score so far or, of more than
/// two, the leaders'.
std::string match_progress(const MatchHeading& match, const Scoreboard& board, uint64_t planned);

}  // namespace kavade
