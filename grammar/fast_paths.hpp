// Faster rules for the usual forms of what the other grammar files define. They add nothing to the
// notation: the full grammar reads whatever they match in the same way, and a property test checks
// that. Where none matches, the reader falls back on the full grammar.

#pragma once

#include "grammar/moves.hpp"

namespace kavade::grammar::fast {

constexpr bool is_name_byte(char c) { return is_letter_or_digit(c) || c == '_'; }

constexpr bool starts_move_or_comment(char c) { return is_letter(c) || c == '@' || c == '{'; }

/// Whether this byte, after a move and a space, cannot be a continuation of that move.
constexpr bool starts_next_token(char c) {
  return (is_letter_or_digit(c) && lower_letter(c) != 'x') || c == '{' || c == '(' || c == '$' ||
         c == '@' || c == ';';
}

// clang-format off
struct tag_name     : plus<byte_where<is_name_byte>> {};
struct plain_value  : opt<run_by<32, '"', '\\', '\n'>> {};
struct tag_value    : seq<plain_value, star<one<'\\'>, one<'"', '\\'>, plain_value>> {};
struct tag_rest     : seq<string<' ', '"'>, tag_value, string<'"', ']'>> {};

struct blanks       : star<byte_of<' ', '\n', '\r'>> {};
struct token_end    : at<sor<seq<one<' '>, byte_where<starts_next_token>>, byte_of<'\n', '\r'>>> {};

struct turn_number  : seq<digits, one<'.'>, at<one<' '>, alnum>> {};
struct throws       : seq<digits, star<one<','>, digits>, one<':'>, at<one<' '>, byte_where<starts_move_or_comment>>> {};
struct pass         : seq<string<'p', 'a', 's', 's'>, token_end> {};
struct comment      : seq<one<'{'>, long_run_up_to<'{', '}', '\n'>, one<'}'>> {};
struct half         : seq<digit, opt<string<'/', '2'>>> {};
struct result       : seq<sor<seq<half, rep_min_max<1, 3, one<'-'>, half>>, one<'*'>>, at<sor<line_end, string<' ', '{'>>>> {};

struct link         : byte_of<'-', 'x'> {};
struct stack_suffix : seq<one<'='>, singhasan::stack> {};

template <class Move> struct shape_of      : seq<square, link, square> {};
template <> struct shape_of<teen_goti::move> : seq<square, opt<one<'-'>, square>> {};
template <> struct shape_of<singhasan::move> : seq<singhasan::piece, byte_or_none<is_among<'x'>>,
                                                   sor<seq<digit, byte_or_none<is_digit>>, one<'E'>>, opt<stack_suffix>> {};

template <class Move>
struct move         : seq<shape_of<Move>, token_end> {};

// These are apart so that Chowka Bara's usual move has one length, which the compiler then knows.
struct house_move   : seq<sor<chowka_bara::entering, seq<one<'P'>, square, link, square>>, token_end> {};

// The tokens of an annotated game, and an out.
struct note_end     : at<byte_of<' ', '\n', '\r', ')'>> {};
struct resumption   : seq<digits, three<'.'>, at<one<' '>, alnum>> {};
struct sign         : seq<byte_of<'!', '?'>, opt<byte_of<'!', '?'>>, note_end> {};
struct glyph        : seq<one<'$'>, rep_min_max<1, 3, digit>, note_end> {};
struct out          : seq<string<'o', 'u', 't'>, digit, note_end> {};

template <class Move>
struct noted_move   : seq<shape_of<Move>, at<byte_of<'!', '?', ')'>>> {};
// clang-format on

/// Whether a byte of movetext could be part of anything but moves, throws and turn numbers. Every
/// heading, and every result in words, has a letter that no move has, or "ee" or "ea".
inline constexpr auto is_other_than_play = [](auto c, auto next) {
  const auto lower = c | 0x20;
  const auto is_moves_letter =
      (lower == 'l') | (lower == 'p') | (lower == 's') | (lower == 'x') | (c == '^');
  // Setting the bits 0x24 makes an e of a, e, A and E, so one comparison finds both pairs.
  // After a move's dash comes a letter, and after a throw's colon a space.
  return ((lower > 'h') ^ is_moves_letter) | ((lower == 'e') & ((next | 0x24) == 'e')) |
         (c == ';') | (c == '*') | (c == '%') | ((c == '-') & ((next & 0xC0) != 0x40)) |
         ((c == ':') & (next != ' '));
};

/// Skips ordinary play and one-line comments, 64 bytes at a time. `at` must be outside any comment,
/// and so is the result. It is worth having because an engine match comments on every move.
inline const char* skip_commented_play(const char* at, const char* end) {
  constexpr ptrdiff_t block = 64;
  const char* outside = at;
  for (uint64_t began_inside = 0; end - at > block; at += block) {
    const auto bits_for = [&](char sought) {
      return bits_where<block>(
          at, [=](auto c, auto /*next*/) { return c == static_cast<unsigned char>(sought); });
    };
    const uint64_t opens = bits_for('{');
    const uint64_t closes = bits_for('}');
    // A prefix XOR of the braces sets the bits that are inside comments, as simdjson does for
    // strings.
    uint64_t inside = opens | closes;
    for (unsigned shift = 1; shift < block; shift *= 2) inside ^= inside << shift;
    inside ^= began_inside;
    // Stop at a nested or stray brace, a line break in a comment, or anything but play outside one.
    const uint64_t stops = (opens & ~inside) | ((closes | bits_for('\n')) & inside) |
                           (bits_where<block>(at, is_other_than_play) & ~(inside | closes));
    const uint64_t passed_closes = closes & (stops - 1) & ~stops;
    if (passed_closes != 0) outside = at + block - std::countl_zero(passed_closes);
    if (stops != 0) break;
    began_inside = -(inside >> 63U);
  }
  return outside;
}

}  // namespace kavade::grammar::fast
