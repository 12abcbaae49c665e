#include "text/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "text/unicode_data.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

std::string escape_controls(std::string_view text, bool keep_layout) {
  std::string result;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    if (code == '\t' || code == '\n') {
      result += keep_layout ? text.front() : ' ';
    } else if (text.starts_with("\r\n")) {
      // The line feed that follows stands for both.
    } else if (code < 0 || (code < 0x80 && is_control(code))) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    } else if (is_control(code)) {
      result += fmt::format("\\u{:04x}", code);
    } else {
      result += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return result;
}

}  // namespace

Character first_character(std::string_view text) {
  assert(!text.empty());
  if (static_cast<unsigned char>(text.front()) < 0x80) return {text.front(), 1};
  constexpr Character stray{-1, 1};
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) return stray;
  int code = lead & (0x7F >> size);
  for (const char c : text.substr(1, size - 1)) {
    if (!is_continuation_byte(c)) return stray;
    code = code << 6 | (c & 0x3F);
  }
  constexpr std::array least{0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code < 0xE000;
  return code < least[size - 2] || code > 0x10FFFF || is_surrogate ? stray : Character{code, size};
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return bits < 0x80;
}

size_t count_characters(std::string_view text) {
  return text.size() - static_cast<size_t>(std::ranges::count_if(text, is_continuation_byte));
}

bool is_control(int code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

bool is_invisible(int code) {
  return code >= 0xAD && kind_of_character(code) == CharacterKind::invisible;
}

bool is_blank(int code) {
  return code == ' ' || (code >= 0xA0 && kind_of_character(code) == CharacterKind::blank);
}

int digit_value(int code) {
  // Unicode keeps each set of digits together, in order from zero.
  int below = -1;
  while (code - below > 1 && kind_of_character(code - below - 1) == CharacterKind::digit) ++below;
  return below % 10;
}

std::string code_point_name(int code) { return fmt::format("U+{:04X}", code); }

size_t display_width(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    width += code < 0 || (code >= ' ' && code <= '~')
                 ? 1
                 : static_cast<size_t>(columns_of_character(code));
    text.remove_prefix(size);
  }
  return width;
}

std::string printable(std::string_view text) { return escape_controls(text, false); }

std::string printable_lines(std::string_view text) { return escape_controls(text, true); }

std::string in_quotes(std::string_view text) {
  constexpr size_t longest = 80;
  std::string shown = "\"";
  bool follows_wide_letter = false;
  for (size_t at = 0, count = 0; at < text.size(); ++count) {
    const auto [code, size] = first_character(text.substr(at));
    if (count == longest) return shown + "...\"";
    const bool shapes = follows_wide_letter && (code == 0x200C || code == 0x200D || code == 0xFE0F);
    if (is_invisible(code) && !shapes) {
      shown += "<" + code_point_name(code) + ">";
    } else {
      shown += text.substr(at, size);
    }
    follows_wide_letter = size > 1 && !is_invisible(code);
    at += size;
  }
  return shown + "\"";
}

std::string folded_form(std::string_view text) {
  std::string plain = plain_typography(text);
  // A phone's keyboard curls the apostrophe of a name such as D'Souza.
  for (const std::string_view curly : {"‘", "’", "ʼ"}) {
    for (size_t at = 0; (at = plain.find(curly, at)) != std::string::npos;)
      plain.replace(at, curly.size(), "'");
  }
  return is_ascii(plain) ? lower_case(plain) : folded_characters(plain);
}

std::string plain_typography(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    if (is_space(text.front()) || is_blank(code)) {
      if (!result.empty() && result.back() != ' ') result += ' ';
    } else if ((code >= 0x2010 && code <= 0x2014) || code == 0x2212) {
      result += '-';
    } else if (code == 0x2026) {
      result += "...";
    } else {
      result += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  if (result.ends_with(' ')) result.pop_back();
  return result;
}

}  // namespace kavade
