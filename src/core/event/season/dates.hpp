// When a season's events were played, and what their dates show of slips in their names.

#pragma once

#include "event/event.hpp"

namespace kavade {

struct DatedEvent {
  const Event* event;
  std::string date{};
  std::string unclear_date{};  ///< One that has no single reading, such as 03/04/2026.
};

/// Those with no clear date come last, and those of one day are in the order of their names.
std::vector<DatedEvent> in_order_of_dates(std::span<const Event> events);

/// Two meets with one name are read as one event. Finds a round with dates too far apart for that.
std::optional<Doubt> doubt_of_reused_name(const Event& event);

/// Warns of unclear dates, and of events on one day whose names may be two spellings of one.
std::vector<std::string> warnings_of_dates(std::span<const DatedEvent> events);

}  // namespace kavade
