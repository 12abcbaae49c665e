#pragma once

#include <string>

namespace kavade {

/// The local date, as 2026-12-25.
std::string today();

}  // namespace kavade
