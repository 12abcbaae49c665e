// The report of `kavade audit`: each player's throws against the field's, and the copied games.

#pragma once

#include "event/audit.hpp"

namespace kavade {

std::string audit_text(const Audit& audit);
std::string audit_json(const Audit& audit);

}  // namespace kavade
