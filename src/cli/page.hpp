#pragma once

#include "cli/common.hpp"

namespace kavade {

/// The page, with the games of any operands, to --output.
Exit write_page(const Arguments& arguments, const Defaults& defaults);

}  // namespace kavade
