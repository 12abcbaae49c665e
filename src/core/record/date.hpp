// Reads a Date tag in the many forms that people write, and finds whether it is ambiguous, as
// 03/04/2026 is.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kavade {

struct DateReadings {
  bool is_date = false;  ///< The text has a day, a month and a year. Other text is allowed.
  std::vector<std::string> days;  ///< Each real day that it could mean, as 2026-12-25.
};

DateReadings read_date(std::string_view text);

/// Returns the date as YYYY-MM-DD if it has exactly one reading.
std::optional<std::string> unambiguous_date(std::string_view text);

/// Returns the unambiguous date, or else the text itself.
std::string canonical_date(std::string_view text);

/// Counts the days from 1970 to a date that has exactly one reading.
std::optional<int> day_number(std::string_view text);

/// Whether a spreadsheet may have made this of a cell such as 1-0 or 2/4: "Jan-00", "2/4/2026",
/// "01:00:00", or the number 46114.
bool looks_like_date_or_time(std::string_view text);

}  // namespace kavade
