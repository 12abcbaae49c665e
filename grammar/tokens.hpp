#pragma once

// The tokens of movetext. They may come in any order, and are matched on a line's PlainText.
// Nothing here recurses: "(" and ")" are tokens and a comment counts its braces, so no input can
// exhaust the stack.

#include "grammar/tags.hpp"

namespace kavade::grammar {

// clang-format off
// Comments: {text, with {balanced} braces}; from ; to the end of the line; a line that starts with %.
// One that was left open is broken off by the next game's tags.
struct tag_line        : seq<gaps, plus<at<tag_opening>, tag, gaps>, opt<one<'\r'>>, sor<one<'\n'>, eof>> {};
struct next_game_line  : sor<seq<gaps, game_tag_start>, seq<tag_line, tag_line>> {};

template <class Break>
struct comment_text    : sor<run_up_to<'{', '}', '\n'>, seq<one<'\n'>, rarely<not_at<Break>>>> {};
template <class Break>
struct braces          : balanced<'{', '}', comment_text<Break>> {};

struct brace_comment   : braces<next_game_line> {};
struct line_comment    : seq<one<';'>, star<in_line>> {};
struct percent_comment : seq<one<'%'>, star<in_line>> {};
struct comment         : sor<brace_comment, line_comment> {};

// Turn numbers: 12. starts a turn, and 12... resumes one. Outside a variation, 12) is 12.
struct dots            : plus<sor<one<'.'>, ellipsis>> {};
struct turn_number     : seq<digits, gaps, dots, opt<gaps, dots>, not_at<digit, gaps, dash>> {};
struct bracket_number  : seq<digits, opt<one<'.'>>, one<')'>> {};

// Throws: 4:  4,8,2:  4+2:
struct numbers         : list<digits, spaced<one<',', '+'>>> {};
struct throws          : seq<numbers, gaps, one<':'>> {};

// With no sign, these are throws or a turn number, by the game and by where they stand.
struct bare_numbers    : seq<numbers, sor<not_at<sor<alnum, one<'/'>>>, at<any_move>>> {};

// Marks: ! ? !! ?? !? ?! $n, and the signs for $13 to $19.
struct mark            : sor<seq<one<'!', '?'>, opt<one<'!', '?'>>>, seq<one<'$'>, digits>> {};
struct position_sign   : sor<seq<one<'+'>, sor<one<'='>, dash>>, seq<sor<one<'='>, dash>, one<'+'>>,
                             utf8::one<0xB1, 0x2213, 0x221E>> {};

// After a move, these are nothing.
struct stop            : one<',', '.'> {};
struct check_sign      : one<'#', '+'> {};

struct variation_open  : one<'('> {};
struct variation_close : one<')'> {};

// What fits nowhere else is still a token, so that it can be reported and reading can go on.
struct unreadable      : seq<any, star<not_at<sor<white, one<'(', ')', '{', ';'>>>, any>> {};

// The first of these that matches, and that suits its place, is the token.
template <class... Rules>
struct first_fitting   : sor<Rules...> {};

template <class Move>
struct move_token      : seq<Move, word_end> {};

template <class Move>
using token = first_fitting<colon_result, bracket_number, turn_number, throws, move_token<Move>, pass, result,
                            draw, mark, position_sign, variation_open, variation_close, bare_numbers, stop,
                            check_sign, edited_note, verdict, unreadable>;
// clang-format on

}  // namespace kavade::grammar
