#pragma once

#include "record/header.hpp"
#include "record/reading.hpp"

namespace kavade {

/// Reads the Result and Termination tags and the closing result, and checks them against each
/// other and against the board. In a table, a result with no moves `implies_unrecorded`.
Claim check_claims(const Header& header, const MainLine& main_line, Span game, Findings& findings,
                   bool implies_unrecorded = false);

}  // namespace kavade
