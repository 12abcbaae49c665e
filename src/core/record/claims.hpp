// Results that a director gives: a bye, and the Ruling tag.

#pragma once

#include "record/header.hpp"
#include "record/reading.hpp"

namespace kavade {

/// Reads the Result and Termination tags and the closing result, and checks them against each
/// other and against the board. In a table, a result with no moves `implies_unrecorded`.
Claim check_claims(const Header& header, const MainLine& main_line, SourceText game,
                   Findings& findings, bool implies_unrecorded = false);

/// Whether a Player tag names nobody: it is empty, "?", "-" or "bye".
bool names_nobody(std::string_view name);

/// The result as it counts for this game, if it can be one. Off the board, the scores may add up to
/// less than usual, and a bye may be worth as much as a win at a full table.
std::optional<Result> allowed_result(Result result, const Header& header, Termination termination);

/// Sets the claim's `ruling` from the Ruling tag, or warns that it has no result.
void check_ruling(const Header& header, Claim& claim, Findings& findings);

/// The seats that get a bye with these scores: one, unless the record leaves that in doubt.
std::vector<int> seats_with_bye(const std::vector<std::string>& names, const Result& result);

void check_bye(const Header& header, const Result& result, SourceText place, Findings& findings);

}  // namespace kavade
