// An event as files: an entry list in CSV, and KGN. A front that stores an event keeps the same
// texts, one for each report.

#pragma once

#include "event/event.hpp"
#include "text/table.hpp"

namespace kavade {

/// Returns null for an empty text.
Checked<std::shared_ptr<const EntryList>> read_list(const std::string& text);

/// It is empty for no list. Of the columns that have a meaning, it has only those in use.
std::string list_text(const std::shared_ptr<const EntryList>& list);
Table list_table(const EntryList& list);

/// All of an event but its entry list. `standings` and `pair` need no more than these two.
std::string exported_games(const Event& event);

/// Works out the event afresh, and gives every report a text and a key to be stored under. A report
/// that settles its table takes the place of the table's own, and copies of it go. What is stored
/// is the same in every language, so the new reports must have been read in English, and the doubts
/// of the result are in English.
Event ready_to_store(Event event);

/// The report with its table's tags and its players' listed names, under the key of the table's
/// own.
Report as_own_of(const Event& event, const Report& pairing, const Report& report,
                 std::vector<Tag> more = {});

/// Changes that put these doubts in place of those that a report's tags carry.
std::vector<Tag> doubt_tags(const Report& report, std::span<const Report::Finding> doubts);

}  // namespace kavade
