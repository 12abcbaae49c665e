// The Absent tag, which lists the seats that did not come to a table.

#pragma once

#include <bitset>

#include "record/header.hpp"

namespace kavade {

/// Reads seats given by number or by name. If the tag cannot be read, it reports a doubt and
/// returns none.
std::bitset<max_seats> read_absent_seats(const Header& header, Findings& findings);

/// The usual scores for the order in which the result puts the seats that came. Each of those has
/// beaten every absent seat, and the absent score 0.
Result scores_for_order(const Result& result, std::bitset<max_seats> absent);

/// The result as it counts, with 0 for each absent seat. Scores that were written as if for a
/// smaller table become those for the same order at this one, so that the way of writing cannot
/// change anyone's points. It is refused if an absent seat is not last.
Checked<Result> result_with_absent(Result result, std::bitset<max_seats> absent);

}  // namespace kavade
