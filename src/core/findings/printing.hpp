// Formats findings, as compiler-style diagnostics for people or as JSON Lines for scripts.

#pragma once

#include <string>

#include "findings/finding.hpp"
#include "text/display.hpp"

namespace kavade {

/// The game that a finding belongs to.
struct Origin : GamePlace {
  Locator& locator;
};

/// Describes a repair in a few words, such as: "b1" for "a1".
std::string change_text(const Suggestion& suggestion);

/// Gives the message, the code and the legal actions on one line, without the place.
std::string one_line_text(const Finding& finding);

/// Appends the place and the message, the source line with a caret under it, and any notes.
void append_finding(std::string& out, const Finding& finding, const Origin& origin, Style style);

/// Appends one JSON object on one line.
void append_finding_json(std::string& out, const Finding& finding, const Origin& origin);

/// The message, and then any hint.
inline std::string message_with_hint(const Finding& finding) {
  return finding.message + (finding.hint.empty() ? "" : "; " + finding.hint);
}

/// A chat's harmless messages get one line for each file, instead of a diagnostic each.
class ChatterCount {
 public:
  /// Each of these returns the line of a file that is finished, or nothing.
  std::string add(std::string_view file, uint64_t messages);
  std::string finish();

 private:
  std::string file_;
  uint64_t messages_ = 0;
};

}  // namespace kavade
