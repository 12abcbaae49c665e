#pragma once

#include "search/analysis.hpp"

namespace kavade {

std::string accounts_text(const GamePlace& place, const Record& record, const Accounts& accounts);
std::string accounts_json(const GamePlace& place, const Record& record, const Accounts& accounts);

}  // namespace kavade
