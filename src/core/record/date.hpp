// Reads a Date tag in the many forms that people write, and finds whether it is ambiguous, as
// 03/04/2026 is.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavade {

struct DateReadings {
  bool is_date = false;  ///< The text has a day, a month and a year. Other text is allowed.
  std::vector<std::string> days;  ///< Each real day that it could mean, as 2026-12-25.
};

DateReadings read_date(std::string_view text);

/// Returns the date as YYYY-MM-DD if it has exactly one reading, and otherwise the text itself.
std::string canonical_date(std::string_view text);

}  // namespace kavade
