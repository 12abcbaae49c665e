// Helpers for showing text to a person: terminal colours, wrapping and padding by column width, and
// escaping for HTML.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavade {

/// Wraps text in ANSI colour codes, or leaves it plain if `colour` is off.
struct Style {
  bool colour = false;

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string red(std::string_view text) const { return paint("1;31", text); }
  std::string green(std::string_view text) const { return paint("1;32", text); }
  std::string yellow(std::string_view text) const { return paint("1;33", text); }

  /// `attributes` are ANSI SGR parameters, such as "1;31" for bold red.
  std::string paint(std::string_view attributes, std::string_view text) const {
    if (!colour) return std::string(text);
    return "\x1b[" + std::string(attributes) + "m" + std::string(text) + "\x1b[0m";
  }
};

/// Fills lines of at most `width` terminal columns. The text's own line breaks are kept.
std::vector<std::string> wrap(std::string_view text, size_t width);

/// The longest start of `text` that fits in `width` columns.
std::string_view fitted(std::string_view text, size_t width);

/// `text` with spaces after it, up to `width` columns.
std::string padded(std::string_view text, size_t width);

/// Escapes a user's text for an element or an attribute of HTML or SVG.
std::string markup_text(std::string_view text);

}  // namespace kavade
