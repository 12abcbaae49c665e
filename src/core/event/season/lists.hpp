// The entry lists that go into a season, and the one that comes out of it.

#pragma once

#include "event/season/season.hpp"

namespace kavade {

/// Makes one list of the events' own. A player has the first rating and the last details that any
/// gives, and every spelling.
std::shared_ptr<const EntryList> joined_lists(std::span<const Event> events);

/// The list for the next event, with the table's ratings: its players, and then the absentees.
EntryList next_entry_list(const Season& season, const SeasonTable& table);

}  // namespace kavade
