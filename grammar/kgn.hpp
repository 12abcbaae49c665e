// KGN version 1, from a tag up to a whole file. moves.hpp says how each game writes a move, and
// positions.hpp a position. kavade-kgn(5) says what it all means.
//
// Nothing here recurses: "(" and ")" are tokens, and a comment counts its braces. So no input can
// exhaust the stack.

#pragma once

#include "grammar/moves.hpp"

namespace kavade::grammar {

// clang-format off

// A tag: [Name "value"]
struct wide_letter     : wide<seq<not_at<sor<wide_blank, quote>>, utf8::range<0xC0, 0x10FFFF>>> {};
struct name_word       : plus<sor<alnum, one<'_', '-', '.'>, wide_letter>> {};
struct tag_name        : list<name_word, plus<one<' '>>> {};
struct escape          : seq<one<'\\'>, one<'"', '\\'>> {};
struct exact_value     : star<sor<escape, not_one<'"', '\\', '\n'>>> {};
struct exact_tag       : seq<one<'['>, tag_name, one<' '>, one<'"'>, exact_value, string<'"', ']'>> {};

// A tag may also have any quotes and gaps. If its name is one word, its value may then hold bare
// quotes and backslashes.
struct short_name      : seq<name_word, opt<one<' '>, digit>> {};
struct tag_opening     : seq<one<'['>, gaps, short_name, gaps, quote> {};
struct tag_closing     : seq<quote, gaps, one<']'>> {};
struct after_tag       : seq<gaps, sor<line_end, one<'[', '{', ';', '*'>, digit, any_move>> {};
struct loose_value     : star<not_at<sor<seq<tag_closing, after_tag>, tag_opening>>, in_line> {};
struct loose_tag       : seq<tag_opening, loose_value, tag_closing> {};
struct unquoted_value  : star<not_at<quote>, in_line> {};
struct spaced_tag      : seq<one<'['>, gaps, tag_name, gaps, quote, unquoted_value, tag_closing> {};
struct tag             : sor<exact_tag, loose_tag, spaced_tag> {};

// A comment: {text, with {balanced} braces}, or from ; to the end of the line. One that was left
// open is broken off by the next game's Game tag, or by two lines of tags.
struct game_tag_start  : seq<one<'['>, gaps, istring<'g', 'a', 'm', 'e'>, gaps, quote> {};
struct tag_line        : seq<gaps, plus<at<tag_opening>, tag, gaps>, eolf> {};
struct next_games_tags : sor<seq<gaps, game_tag_start>, seq<tag_line, tag_line>> {};
struct comment_text    : sor<run_up_to<'{', '}', '\n'>, seq<one<'\n'>, not_at<next_games_tags>>> {};
struct brace_comment   : balanced<'{', '}', comment_text> {};
struct line_comment    : seq<one<';'>, star<in_line>> {};
struct comment         : sor<brace_comment, line_comment> {};

// A turn number: 12. starts a turn, and 12... resumes one.
struct dots            : plus<sor<one<'.'>, ellipsis>> {};
struct turn_number     : seq<digits, gaps, dots, opt<gaps, dots>, not_at<digit, gaps, dash>> {};

// Throws: 4:  4,8,2:  4+2:
struct numbers         : list<digits, spaced<one<',', '+'>>> {};
struct throws          : seq<numbers, gaps, one<':'>> {};

// A mark: ! ? !! ?? !? ?! $14
struct mark            : sor<seq<one<'!', '?'>, opt<one<'!', '?'>>>, seq<one<'$'>, digits>> {};

// A variation stands in parentheses, after the action that it replaces.
struct variation_open  : one<'('> {};
struct variation_close : one<')'> {};

// A result: 1-0  1/2-1/2  3-3/2-3/2-0  1½-1½-0  0.5-0.5  or * for none.
struct score           : sor<half_sign, seq<digit, opt<sor<string<'/', '2'>, half_sign, seq<one<'.'>, one<'0', '5'>>>>>> {};
struct scores_end      : not_at<sor<alnum, one<':', '/'>>> {};
struct scores          : seq<score, rep_min_max<1, 7, spaced<dash>, score>, scores_end> {};
struct result          : sor<one<'*'>, scores> {};

// Scores may be joined by colons too: 1:0  ½:½  2:0:1
struct colon_scores    : seq<score, rep_min_max<1, 3, sor<one<':'>, seq<gap, spaced<one<':'>>>>, score>, scores_end> {};

// A game is its tags and then its movetext, and a file is any number of games.
struct token           : sor<comment, turn_number, throws, any_move, pass, out, mark, variation_open, variation_close> {};
struct movetext        : seq<star<token, whites>, opt<result, whites, star<comment, whites>>> {};
struct game            : seq<plus<tag, whites>, movetext> {};
struct file            : seq<whites, star<game>, eof> {};

// clang-format on

}  // namespace kavade::grammar
