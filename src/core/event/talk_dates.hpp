// Uses the dates of a chat's messages, and of a form's rows, to say which event each is about. A
// group's history from before the first round, and its idle talk between events, are skipped.

#pragma once

#include "event/talk_line.hpp"

namespace kavade {

struct DatedTalk {
  std::set<std::string> meets;  ///< The events that the dates can tell apart.
  std::set<size_t> withdrawn;   ///< The indexes of the reports that must not count.
};

/// Sets each line's days and event, and gives that event to the line's report if it names none.
DatedTalk date_talk(std::span<TalkLine> lines, const TalkNames& names, const Event& event,
                    std::deque<Report>& reports);

}  // namespace kavade
