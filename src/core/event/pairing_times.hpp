// Compares a message's stamp with the times at which the page paired its rounds. Results that were
// tapped in are not in the chat, so only these times say which round was being played.

#pragma once

#include "event/talk_line.hpp"

namespace kavade {

/// Whether the line was sent after the first pairing was made, and before the second.
bool was_sent_between(const Event& event, const TalkLine& line, const Report& first,
                      const Report& second);

/// Whether the line was sent under a pairing of this round that has since been taken back.
bool was_sent_before_pairing_again(const Event& event, const TalkLine& line, const Report& pairing);

/// The table with this one's number in the last round that was paired before the line was sent on
/// the same day, if that is a later round.
std::optional<size_t> namesake_in_round_of_sending(const Event& event, const TalkLine& line,
                                                   size_t table);

}  // namespace kavade
