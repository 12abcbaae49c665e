// Finds the results in a chat or a form that may not be what they seem: those of another day's
// event, examples, rulings by the wrong person, and those that a later message may correct.

#pragma once

#include "event/talk_line.hpp"

namespace kavade {

/// Adds a remark to `reports` for each doubt. Returns the indexes of the rulings that must not
/// count. `meets` are the events that the lines' dates can tell apart.
std::set<size_t> doubt_suspect_results(std::span<TalkLine> lines, const TalkNames& names,
                                       std::set<std::string> meets, const Event& event,
                                       std::deque<Report>& reports);

}  // namespace kavade
