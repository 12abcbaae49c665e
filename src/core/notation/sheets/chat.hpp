// Chat exports: the stamp before each message, and the marks that an app adds to it.

#pragma once

#include "findings/finding.hpp"

namespace kavade {

struct Stamp {
  SourceText text{};    ///< It is empty if there is no stamp.
  SourceText sender{};  ///< It is empty in the app's own notices.
  int minute = 0;       ///< From midnight or from noon.
};

/// Reads a stamp, which is a date and a time in any punctuation, with a sender:
///
///     [25/12/26, 10:41:07 AM] Sender:
///     25/12/2026, 10:41 - Sender:
///     Sender, [25 Dec 2026 at 10:41]
///
/// The last of these is Telegram's, which has a line to itself.
Stamp stamp_at(SourceText text);

/// The same as a stamp's `minute`, for a text that starts with a time of day.
int minute_at(SourceText text);

/// The text after any stamp and any gap.
SourceText after_stamp(SourceText text);

/// The start of the text, up to the next line that has a stamp.
SourceText message_at(SourceText text);

/// A line without the closing words in angle brackets which say that it was edited.
SourceText without_edited_mark(SourceText line);

/// If the text is a chat, puts spaces in place of the marks of bold or italic round a whole
/// message, and of those round a mention. All else keeps its place.
void blank_out_marks(std::string& text);

}  // namespace kavade
