#pragma once

// KGN, version 1. A file is any number of games; a game is an optional title, tags and movetext.
// Nothing here recurses: "(" and ")" are tokens and a comment counts its braces, so no input can
// exhaust the stack.

#include "grammar/moves.hpp"

namespace kavade::grammar {

// clang-format off
// Tags: [Name "value"]
struct wide_letter    : wide<seq<not_at<sor<gap, quote>>, utf8::range<0xC0, 0x10FFFF>>> {};
struct tag_name       : seq<plus<sor<plus<alnum>, byte_of<'_', '-', '.'>, wide_letter>>, opt<one<' '>, digit>> {};
struct tag_opening    : seq<one<'['>, gaps, tag_name, gaps, quote> {};
struct tag_closing    : seq<quote, gaps, one<']'>> {};
struct escape         : seq<one<'\\'>, one<'"', '\\'>> {};
struct plain_value    : run_up_to<'"', '\\', '\n'> {};
struct exact_value    : seq<opt<plain_value>, star<escape, opt<plain_value>>> {};
struct exact_tag      : seq<one<'['>, tag_name, one<' '>, one<'"'>, exact_value, string<'"', ']'>> {};

// As people type one: any quotes and gaps, and bare quotes and backslashes in the value.
struct after_tag      : seq<gaps, sor<line_end, one<'[', '{', ';', '*'>, digit, any_move>> {};
struct loose_value    : star<not_at<sor<seq<tag_closing, after_tag>, tag_opening>>, not_one<'\n'>> {};
struct loose_tag      : seq<tag_opening, loose_value, tag_closing> {};
struct tag            : sor<exact_tag, rarely<loose_tag>> {};

// Only these break off a comment that was left open.
struct game_tag_start : seq<one<'['>, gaps, istring<'g', 'a', 'm', 'e'>, gaps, quote> {};
struct tag_line       : seq<gaps, plus<tag, gaps>, opt<one<'\r'>>, sor<one<'\n'>, eof>> {};
struct next_game_line : sor<seq<gaps, game_tag_start>, seq<tag_line, tag_line>> {};

// Comments: {text, with {balanced} braces} and ; to the end of the line
struct comment_line   : seq<one<'\n'>, rarely<not_at<next_game_line>>> {};
struct comment_text   : sor<run_up_to<'{', '}', '\n'>, comment_line> {};
struct brace_comment  : balanced<'{', '}', comment_text> {};
struct line_comment   : seq<one<';'>, star<not_one<'\n'>>> {};
struct comment        : sor<brace_comment, line_comment> {};

// Results: 1-0  1/2-1/2  3-3/2-3/2-0  1½-1½-0  0.5-0.5  *
struct score          : sor<half_sign, seq<digit, opt<sor<string<'/', '2'>, half_sign, seq<one<'.'>, one<'0', '5'>>>>>> {};
struct scores         : seq<score, rep_min_max<1, 7, spaced<dash>, score>, not_at<sor<alnum, one<':', '/'>>>> {};
struct result         : sor<one<'*'>, scores> {};

// Throws: 4:  4,8,2:
struct more_throws    : seq<star<spaced<one<','>>, digits>, gaps, one<':'>> {};
struct throws         : seq<digits, sor<one<':'>, seq<not_at<one<'.'>>, more_throws>>> {};

// Turn numbers: 12. starts a turn, and 12... resumes one.
struct dots           : plus<sor<one<'.'>, ellipsis>> {};
struct turn_number    : seq<digits, sor<seq<string<'.', ' '>, not_at<sor<one<'.'>, ellipsis>>>,
                                        seq<not_at<one<':', ','>>,
                                            rarely<seq<gaps, dots, opt<gaps, dots>, not_at<digit, gaps, dash>>>>>> {};

// Marks: ! ? !! ?? !? ?! $n
struct mark           : sor<seq<one<'!', '?'>, opt<one<'!', '?'>>>, seq<one<'$'>, digits>> {};

struct variation_open  : one<'('> {};
struct variation_close : one<')'> {};

template <class Move>
struct move_token     : seq<Move, word_end> {};

// What fits nowhere else is still a token, so that it can be reported and reading can go on.
struct open_comment   : seq<one<'{'>, star<any>> {};
struct unreadable     : seq<any, star<not_at<sor<white, one<'(', ')', '{', ';'>>>, any>> {};

struct other_token    : sor<pass, comment, result, white, mark, variation_open, variation_close,
                            open_comment, unreadable> {};

// Tokens may come in any order. For speed they are looked for in the usual one: 12. 4: S4
struct move_missing   : sor<eof, at<turn_number>> {};

template <class Move>
struct usual_order    : seq<opt<turn_number>, star<throws, opt<one<' '>>>,
                            sor<move_token<Move>, rarely<sor<move_missing, other_token>>>> {};

template <class Move>
struct movetext       : until<eof, usual_order<Move>, star<byte_of<' ', '\n'>>> {};

// What tells movetext from a title: how its line starts.
struct prose_word     : seq<not_at<sor<pass, any_move>>, rep<3, alpha>> {};
struct action         : sor<seq<throws, not_at<digit, digit>>,
                            seq<any_move, not_at<gaps, prose_word>>,
                            seq<pass, not_at<gaps, sor<dash, prose_word>>>> {};
struct numbered_turn  : seq<turn_number, gaps, sor<action, line_end, one<'{', ';'>, seq<alpha, opt<alpha>, digit>>> {};
struct lone_result    : seq<result, gaps, sor<line_end, one<'{', ';', '[', ')'>>> {};
struct line_of_play   : sor<one<'{', ';', ')', '$', '!', '?'>,
                            seq<opt<variation_open, gaps>, sor<action, numbered_turn, lone_result, one<'{'>>>> {};

// What tells a game that has borrowed White and Black tags from real chess.
struct opening_unlike_chess : seq<opt<turn_number, gaps>,
                                  sor<throws, square_pair, seq<range<'a', 'c'>, range<'1', '3'>>>> {};
// clang-format on

}  // namespace kavade::grammar
