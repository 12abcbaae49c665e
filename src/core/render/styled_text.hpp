// Text with colours, kept apart from any escape codes. The same StyledText can go to ncurses, or
// through `rendered` to a stream.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/game_info.hpp"
#include "text/display.hpp"

namespace kavade {

enum class Ink : uint8_t { plain, faint, strong, red, green, yellow, magenta, cyan };

/// The colour of a seat's pieces on a terminal.
Ink ink_of(const GameInfo& game, int seat);

/// A stretch of text in one style.
struct Run {
  std::string text;  ///< Must hold no control characters.
  Ink ink = Ink::plain;
  bool reversed = false;
};

using StyledLine = std::vector<Run>;
using StyledText = std::vector<StyledLine>;

size_t width_of(const StyledLine& line);

/// Joins the lines into a string, with ANSI escape codes if the style has colour.
std::string rendered(const StyledText& text, Style style);

/// Appends a user's text, made safe for a terminal and wrapped to `width`.
void append_wrapped(StyledText& out, std::string_view text, size_t width, Ink ink = Ink::plain);

}  // namespace kavade
