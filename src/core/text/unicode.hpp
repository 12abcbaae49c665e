#pragma once

#include <string>
#include <string_view>

namespace kavade {

constexpr bool is_continuation_byte(char c) {
  return (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
}

struct Character {
  int code;  ///< Negative for a byte that is not UTF-8.
  size_t size;
};

/// `text` must not be empty.
Character first_character(std::string_view text);

bool is_ascii(std::string_view text);
size_t count_characters(std::string_view text);

/// Whether a terminal would act on the character, or reorder a line for it.
bool is_control(int code);

/// A format character, such as U+200E, or another that shows as nothing.
bool is_invisible(int code);

/// A space of any width.
bool is_blank(int code);

/// Of a decimal digit in any script; -1 for any other character.
int digit_value(int code);

/// "U+200E"
std::string code_point_name(int code);

/// The columns that a terminal gives the text.
size_t display_width(std::string_view text);

/// One line that is safe on a terminal: controls and stray bytes become visible escapes.
std::string printable(std::string_view text);

/// The same, but line breaks and tabs stay.
std::string printable_lines(std::string_view text);

/// A user's text for a message: in quotes, and cut short if it is long. An invisible character is
/// named, unless it may be shaping the letter before it.
std::string in_quotes(std::string_view text);

/// For comparing names: plain typography, one letter case, decomposed, and nothing invisible.
std::string folded_form(std::string_view text);

/// Undoes a word processor's dashes and spaces, and leaves single spaces between words.
std::string plain_typography(std::string_view text);

}  // namespace kavade
