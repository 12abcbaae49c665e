// Writes one round's pairings as an HTML page to print.

#pragma once

#include <map>

#include "event/pairing/next_round.hpp"

namespace kavade {

/// Whom each player plays for, such as a school, by the name that the games give.
using Affiliations = std::map<std::string, std::string>;

/// The page has a list by table, a list by name, and a blank score sheet for each table. A sheet
/// that is typed in just as it looks can be read as a record. There must be a table.
std::string round_page(const std::vector<PairedTable>& tables, const Affiliations& affiliations);

}  // namespace kavade
