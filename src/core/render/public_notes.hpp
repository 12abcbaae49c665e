// What a published page says of games that were ruled on or do not count yet. Its readers know the
// round, the table and the players, and nothing of files or findings.

#pragma once

#include <string>
#include <vector>

#include "tournament/tournament.hpp"

namespace kavade {

/// A sentence for each game that counts by a Ruling or an Appeal.
std::vector<std::string> public_rulings(const Tournament& tournament, bool with_reasons);

/// A sentence for each table that has no result, or for each round that has not begun.
std::vector<std::string> public_open_tables(const Tournament& tournament);

}  // namespace kavade
