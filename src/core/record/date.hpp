#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavade {

struct DateReadings {
  bool is_date = false;           ///< It has a day, a month and a year. Other text is free.
  std::vector<std::string> days;  ///< Each real day that it could mean, as 2026-12-25.
};

DateReadings read_date(std::string_view text);

/// The one day that the text means, or else the text itself.
std::string canonical_date(std::string_view text);

}  // namespace kavade
