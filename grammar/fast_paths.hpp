#pragma once

// The usual shapes of what the other files define, for speed. They add nothing to the notation:
// whatever one of them matches, the definition reads in the same way, and a property test holds
// them to that. Where none matches, the reader falls back on the definition.

#include "grammar/moves.hpp"

namespace kavade::grammar::usual {

constexpr bool is_name_byte(char c) { return is_letter_or_digit(c) || c == '_'; }

/// After a move and a space, nothing that could be more of that move.
constexpr bool starts_next_token(char c) {
  return (is_letter_or_digit(c) && lower_letter(c) != 'x') || c == '{' || c == '(' || c == '$';
}

// clang-format off
struct tag_name     : plus<byte_where<is_name_byte>> {};
struct tag_value    : opt<run_up_to<'"', '\\', '\n'>> {};
struct tag          : seq<one<'['>, tag_name, string<' ', '"'>, tag_value, string<'"', ']'>> {};

struct blanks       : star<byte_of<' ', '\n', '\r'>> {};
struct token_end    : at<sor<seq<one<' '>, byte_where<starts_next_token>>, byte_of<'\n', '\r'>>> {};

struct turn_number  : seq<digits, one<'.'>, at<one<' '>, alnum>> {};
struct throws       : seq<digits, star<one<','>, digits>, one<':'>, at<one<' '>, alpha>> {};
struct pass         : seq<string<'p', 'a', 's', 's'>, token_end> {};
struct comment      : seq<one<'{'>, run_up_to<'{', '}', '\n'>, one<'}'>> {};
struct half         : seq<digit, opt<string<'/', '2'>>> {};
struct result       : seq<sor<seq<half, rep_min_max<1, 3, one<'-'>, half>>, one<'*'>>, at<line_end>> {};

struct link         : byte_of<'-', 'x'> {};
struct stack_suffix : seq<one<'='>, singhasan::stack> {};

template <class Move> struct shape_of      : seq<square, link, square> {};
template <> struct shape_of<teen_goti::move> : seq<square, opt<one<'-'>, square>> {};
template <> struct shape_of<singhasan::move> : seq<singhasan::piece, byte_or_none<is_among<'x'>>,
                                                   sor<seq<digit, byte_or_none<is_digit>>, one<'E'>>, opt<stack_suffix>> {};

template <class Move>
struct move         : seq<shape_of<Move>, token_end> {};
// clang-format on

/// Finds the first byte of movetext that could be part of anything but moves, throws and turn
/// numbers. Every heading, and every result in words, has a letter that no move has, or "ee".
inline const char* find_other_than_play(const char* at, const char* end) {
  return find_byte(at, end, [](auto c, auto next) {
    const auto lower = c | 0x20;
    const auto is_moves_letter =
        (lower == 'l') | (lower == 'p') | (lower == 's') | (lower == 'x') | (c == '^');
    // After a move's dash comes a letter, and after a throw's colon a space.
    return ((lower > 'h') ^ is_moves_letter) | ((lower == 'e') & ((next | 0x20) == 'e')) |
           (c == ';') | (c == '*') | (c == '%') | ((c == '-') & ((next & 0xC0) != 0x40)) |
           ((c == ':') & (next != ' '));
  });
}

}  // namespace kavade::grammar::usual
