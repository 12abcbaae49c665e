#pragma once

#include "record/record.hpp"

namespace kavade {

/// A round to print: a list by table, a list by name, and a blank score sheet for each table, which
/// reads as a record when it is typed back as it looks. There must be a game.
std::string round_page(const std::vector<Record>& games);

}  // namespace kavade
