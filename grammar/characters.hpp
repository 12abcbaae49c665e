// The characters of KGN, on which the other grammar files build. Text is UTF-8, and each sign is
// also accepted in the forms that word processors give it.

#pragma once

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>

#include "text/peg.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade::grammar {

// clang-format off
// A rule for non-ASCII characters, which is tried only at a non-ASCII byte.
template <class Rule>
struct wide        : seq<at<not_range<'\0', '\x7F'>>, out_of_line<Rule>> {};

struct wide_blank  : wide<sor<utf8::one<0xA0, 0x202F, 0x3000, 0xFEFF>, utf8::range<0x2000, 0x200B>>> {};
struct invisible   : wide<character_where<is_invisible>> {};
struct gap         : sor<one<' ', '\t'>, wide_blank, invisible> {};
struct gaps        : star<gap> {};
struct line_break  : one<'\n', '\r'> {};
struct line_end    : sor<line_break, eof> {};
struct white       : sor<byte_of<' ', '\n', '\r', '\t', '\f', '\v', '\x1A'>, wide_blank, invisible> {};
struct whites      : star<white> {};

struct long_dash   : wide<sor<utf8::range<0x2010, 0x2014>, utf8::one<0x2212>>> {};
struct dash        : sor<one<'-'>, long_dash> {};
struct cross       : sor<one<'x', 'X'>, wide<utf8::one<0xD7>>> {};
struct ellipsis    : wide<utf8::one<0x2026>> {};
struct half_sign   : wide<utf8::one<0xBD>> {};
struct quote       : sor<one<'"'>, wide<utf8::one<0x201C, 0x201D, 0x201E>>> {};

// These hide PEGTL's slower rules of the same names, which test each range in turn.
struct alpha       : byte_where<is_letter> {};
struct alnum       : byte_where<is_letter_or_digit> {};

struct digits      : plus<digit> {};
struct word_end    : not_at<alnum> {};
struct in_line     : not_one<'\n'> {};
// clang-format on

template <class Rule>
struct spaced : seq<gaps, Rule, gaps> {};

}  // namespace kavade::grammar
