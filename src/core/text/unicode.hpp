// UTF-8 decoding, character classes, and ways to make a user's text safe to print or fit to
// compare.

#pragma once

#include <string>
#include <string_view>

namespace kavade {

constexpr bool is_continuation_byte(char c) {
  return (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
}

struct Character {
  int code;  ///< The code point, or -1 for a byte that is not UTF-8.
  size_t size;
};

/// Decodes the first character of `text`, which must not be empty.
Character first_character(std::string_view text);

bool is_ascii(std::string_view text);
size_t count_characters(std::string_view text);

/// Whether a terminal would act on the character, or reorder a line for it.
bool is_control(int code);

/// Whether the character shows as nothing, as a format character such as U+200E does.
bool is_invisible(int code);

/// Whether the character is a space of any width.
bool is_blank(int code);

/// The value of a decimal digit in any script, or -1 for any other character.
int digit_value(int code);

/// Formats a code point as in "U+200E".
std::string code_point_name(int code);

/// The columns that a terminal gives the text.
size_t display_width(std::string_view text);

/// Makes the text one line that is safe on a terminal. Controls and stray bytes become escapes.
std::string printable(std::string_view text);

/// Like `printable`, but keeps line breaks and tabs.
std::string printable_lines(std::string_view text);

/// Quotes a user's text for a message, and cuts it short if it is long. An invisible character is
/// shown by its code point, unless it may be shaping the letter before it.
std::string in_quotes(std::string_view text);

/// Normalises a name for comparison: plain typography, case folding, compatibility decomposition,
/// and no invisible characters.
std::string folded_form(std::string_view text);

/// Undoes a word processor's dashes and spaces, and leaves single spaces between words.
std::string plain_typography(std::string_view text);

}  // namespace kavade
