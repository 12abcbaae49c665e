// Where a match's engines come from and where they run: reading a competition's roster, and giving
// each engine its limits and its sandbox.

#pragma once

#include <string>
#include <vector>

#include "notation/document.hpp"
#include "referee/settings.hpp"

namespace kavade {

inline constexpr size_t max_entrants = 255;

/// Reads a table with the columns Name, Command and optionally Folder and Options. Throws a Failure
/// that names the row if one cannot be used, or if there are not at least `fewest` rows.
std::vector<EngineSpec> read_roster(const Document& roster, size_t fewest);

/// Applies `memory_mb` and `isolate` to every engine. Throws a Failure that says why if bubblewrap
/// is needed and does not work here.
void confine_engines(MatchSettings& settings);

}  // namespace kavade
