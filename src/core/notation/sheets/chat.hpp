// Chat exports: the stamp before each message, and what the importer remembers of the senders.

#pragma once

#include <map>

#include "findings/finding.hpp"

namespace kavade {

struct Stamp {
  SourceText text{};    ///< It is empty if there is no stamp.
  SourceText sender{};  ///< It is empty in the app's own notices.
};

/// Reads a stamp, which is a date and a time in any punctuation, with a sender:
///
///     [25/12/26, 10:41:07 AM] Sender:      25/12/2026, 10:41 - Sender:      Sender, [25.12.26
///     10:41]
///
/// The last of these is Telegram's, which has a line to itself.
Stamp stamp_at(SourceText text);

/// The text after any stamp and any gap.
SourceText after_stamp(SourceText text);

/// The start of the text, up to the next line that has a stamp.
SourceText message_at(SourceText text);

/// How a chat stands between two games.
struct ChatState {
  std::string speaker;  ///< The sender of the last message.

  /// For each sender who began a game and gave it no result, that game's players.
  std::map<std::string, std::string, std::less<>> open_games;
};

}  // namespace kavade
