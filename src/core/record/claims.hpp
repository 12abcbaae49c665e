// Checks what a record claims about its ending (result, termination, bye and director's ruling)
// against the board. A reader calls `check_claims` after the replay.

#pragma once

#include "record/header.hpp"
#include "record/reading.hpp"

namespace kavade {

/// In a sheet or a table, a Winner gives the result. In a table, or with a Winner, a result with no
/// moves has the termination "unrecorded".
enum class ClaimForm : uint8_t { record, sheet, table };

/// Reads the Result and Termination tags and the closing result, and checks them against each other
/// and against the board.
Claim check_claims(const Header& header, const MainLine& main_line, SourceText game,
                   Findings& findings, ClaimForm form = ClaimForm::record);

/// Whether a Player tag names nobody: it is empty, "?", "-" or "bye".
bool names_nobody(std::string_view name);

/// The seats that get a bye with these scores: one, unless the record leaves that in doubt.
std::vector<int> seats_with_bye(const std::vector<std::string>& names, const Result& result);

}  // namespace kavade
