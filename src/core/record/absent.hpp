// The Absent tag, which lists the seats that did not come to a table.

#pragma once

#include <bitset>

#include "record/header.hpp"

namespace kavade {

/// Reads seats given by number or by name. If the tag cannot be read, it reports a doubt and
/// returns none.
std::bitset<max_seats> read_absent_seats(const Header& header, Findings& findings);

/// The result with 0 for each absent seat, or nothing if it puts one ahead of a seat that came.
std::optional<Result> with_absent_scoring_nothing(Result result, std::bitset<max_seats> absent);

}  // namespace kavade
