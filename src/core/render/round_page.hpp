// Writes one round's pairings as an HTML page to print.

#pragma once

#include "record/record.hpp"

namespace kavade {

/// The page has a list by table, a list by name, and a blank score sheet for each table. A sheet
/// that is typed in just as it looks can be read as a record. `games` must not be empty.
std::string round_page(const std::vector<Record>& games);

}  // namespace kavade
