// A report may leave much to its table: the game, the options, the names and their seats. These
// functions supply that, once the table has been found.

#pragma once

#include "event/event.hpp"

namespace kavade {

/// The tags with which a table completes a report: its players, its game and its options.
std::vector<Tag> tags_from_table(const Event& event, const Report& pairing, const Report& report);

/// Reads the report again with those tags.
Report completed(const Event& event, const Report& pairing, const Report& report);

/// Puts a report's players, with their scores, in the seats that they were given.
Report seated(const Event& event, const Report& pairing, const Report& report);

/// The player whom a report's Winner names by another of their names than `seated` has. The reader
/// of a game knows no entry list, and so no alias.
std::optional<std::string> winner_among(const Event& event, const Report& report,
                                        const std::vector<std::string>& seated);

}  // namespace kavade
