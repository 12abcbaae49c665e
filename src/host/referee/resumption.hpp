// Going on with a match from its file: checking that the games there are of this match, and taking
// from them the settings that only they know.

#pragma once

#include <set>
#include <string>
#include <vector>

#include "referee/match_file.hpp"
#include "referee/scoreboard.hpp"

namespace kavade {

struct ResumedGame {
  uint64_t number;
  GameSummary summary;
};

struct ResumedMatch {
  std::string key;                 ///< The MatchKey that further games must have.
  std::vector<ResumedGame> games;  ///< Those that still count.
  std::set<size_t> changed;        ///< The entrants whose programs differ from theirs in those.
};

/// Reads the file. It sets the seed in the settings, and gives a competition's entrants the numbers
/// that they had, and their programs' digests. The games of the entrants named in `redo` are to be
/// played again, and the file is told to set them aside. Throws a Failure if the file is of another
/// match.
ResumedMatch resume_from(MatchFile& file, MatchSettings& settings,
                         const std::vector<std::string>& redo);

/// The Failure that says why a match cannot be resumed.
Failure cannot_resume(const MatchSettings& settings, const std::string& why);

}  // namespace kavade
