#pragma once

#include <string>

#include "findings/finding.hpp"
#include "text/display.hpp"

namespace kavade {

/// The game that a finding belongs to.
struct Origin : GamePlace {
  Locator& locator;
};

/// '"b1" for "a1"'
std::string change_text(const Suggestion& suggestion);

/// The message, the code and what was legal, with no place.
std::string one_line_text(const Finding& finding);

/// Like a compiler's: the place, the message, the line with a caret, and notes.
void append_finding(std::string& out, const Finding& finding, const Origin& origin, Style style);

/// One JSON object on one line.
void append_finding_json(std::string& out, const Finding& finding, const Origin& origin);

}  // namespace kavade
