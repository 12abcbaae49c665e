// The one matcher, which gives each report of an event its table. kavade-tournament(7) has its
// rules. It takes the reports in an order of its own, so that the order of the files does not
// matter.

#pragma once

#include "event/event.hpp"

namespace kavade {

/// Fills in the event's players, divisions, tables and strays from its reports.
void match_reports(Event& event);

/// Whether a front has stored the report as its table's own.
inline bool is_own_of_table(const Report& report) {
  return report.details().key.starts_with("table:");
}

}  // namespace kavade
