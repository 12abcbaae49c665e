#pragma once

#include "tournament/tournament.hpp"

namespace kavade {

/// These two list the games left out. With the others, the caller shows left_out_lines().
std::string standings_text(const Tournament& tournament);
std::string standings_page(const Tournament& tournament);

std::string standings_json(const Tournament& tournament);
std::string standings_csv(const Tournament& tournament);

std::vector<std::string> left_out_lines(const Tournament& tournament);

}  // namespace kavade
