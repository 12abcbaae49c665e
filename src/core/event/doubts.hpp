// The doubts of an event: every place that could change who played, or a result. They are worked
// out from the event each time, and never stored.

#pragma once

#include "event/event.hpp"

namespace kavade {

/// Fills in the event's doubts, and marks the tables that they touch.
void find_doubts(Event& event);

/// What a report says, as in "North A (1) v River A (0)". The players stand as they do in `seated`,
/// since a director may copy the scores into a Ruling.
std::string scores_text(const Event& event, const Report& report, const Report& seated);

/// Why a table does not count.
std::string why_not_counted(const Event& event, const EventTable& table);

/// Says that a player is not on the entry list, and suggests the nearest name that is.
std::string unlisted_text(const Event& event, size_t player);

/// Warns of mixed systems or rules, and of similar names. None of these stops the job. A season
/// compares the names of all its events together.
std::vector<std::string> warnings_of(const Event& event, bool compares_names = true);

}  // namespace kavade
