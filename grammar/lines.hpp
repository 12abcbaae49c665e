#pragma once

// What a line is, by the look of it: play, prose, or a message in a chat. These rules only look
// ahead, and are how a file is cut into games.

#include "grammar/tokens.hpp"

namespace kavade::grammar {

// clang-format off
// A chat export's stamp:  [25/12/26, 10:41:07 AM] Sender:   25/12/2026, 10:41 - Sender:
struct date          : seq<digits, rep_min_max<1, 2, one<'/', '.', '-'>, opt<one<' '>>, digits>, opt<one<'.'>>> {};
struct day_part      : rep_min_max<1, 40, not_at<sor<digit, dash>>, not_one<']', ':', ','>> {};
struct clock         : seq<digits, rep_min_max<1, 2, one<':', '.', 'h'>, digits>, opt<day_part>> {};
struct between       : seq<opt<one<','>>, opt<day_part>> {};
struct moment        : sor<seq<date, between, clock>, seq<opt<day_part>, clock, one<','>, gaps, date>> {};
struct sender_end    : seq<one<':'>, sor<one<' '>, at<line_end>>> {};
struct sender        : seq<rep_min_max<1, 120, not_at<sender_end>, any>, sender_end> {};
struct stamp_text    : seq<sor<seq<one<'['>, moment, one<']'>>, seq<at<digit>, moment, gaps, dash, one<' '>>>, opt<sender>> {};
struct stamp         : seq<at<sor<one<'['>, digit, not_range<'\0', '\x7F'>>>, plainly<stamp_text>> {};
struct margin        : seq<opt<stamp>, gaps> {};

// Play
struct prose_word    : seq<not_at<sor<pass, any_move>>, rep<3, alpha>> {};
struct lone_move     : sor<seq<any_move, not_at<gaps, prose_word>>, seq<pass, not_at<gaps, sor<dash, prose_word>>>> {};
struct action        : sor<seq<throws, not_at<digit, digit>>, lone_move> {};
struct bare_action   : seq<rep_min_max<1, 9, numbers, gaps>, sor<lone_move, seq<one<':'>, gaps, lone_move>>> {};
struct after_number  : seq<gaps, sor<action, bare_action>> {};
struct numbered_turn : sor<seq<turn_number, sor<after_number, seq<gaps, sor<line_end, one<'{', ';'>, seq<alpha, opt<alpha>, digit>>>>>,
                           seq<bracket_number, after_number>, seq<one<'1'>, gap, after_number>> {};
struct lone_result   : sor<seq<result, stops, gaps, sor<line_end, one<'{', ';', '[', ')'>>>, colon_result> {};
struct only_throws   : seq<sor<seq<digit, plus<one<',', '+'>, opt<digit>>>, seq<digits, opt<one<')', '.'>>, gap, numbers, opt<one<':'>>>>,
                           gaps, line_end> {};
struct line_of_play  : plainly<sor<one<'{', ';', '%', ')', '$', '!', '?'>, only_throws,
                                   seq<opt<variation_open, gaps>, sor<action, numbered_turn, bare_action, lone_result, one<'{'>>>>> {};

// Prose has a word in it, or no letters at all. A turn with a slip at its start is no prose.
struct word          : sor<prose_word, utf8::range<0x900, 0x1FFF>> {};
struct clue          : seq<gap, sor<seq<throws, gaps, action>, seq<turn_number, action>>> {};
struct without_clue  : until<eof, not_at<clue>, sor<seq<gap, not_at<digit>>, seq<gap, numbers>, any>> {};
struct prose         : plainly<seq<at<without_clue>, sor<until<word>, until<eof, not_at<alpha>, any>>>, 4096> {};

// What makes text that is passed over worth a word from every command.
struct sign_of_play  : sor<KAVADE_WORD("wins"), KAVADE_WORD("won"), resigns,
                           seq<sor<turn_number, bracket_number>, after_number>, seq<throws, gaps, lone_move>,
                           seq<any_move, stops, gaps, any_move>, seq<scores, stops, gaps, sor<line_end, alpha>>> {};
struct sign_of_sheet : seq<margin, heading_for<seq<TAO_PEGTL_ISTRING("player"), gaps, digit>, KAVADE_WORD("result")>> {};
struct holds_play    : sor<until<sign_of_play, sor<seq<digits, plus<spaced<one<',', '+'>>, digits>>, plus<sor<alnum, one<'/', '.', '-'>>>, any>>,
                           until<sign_of_sheet, star<in_line>, one<'\n'>, whites>> {};

// What tells a game that has borrowed White and Black tags from real chess.
struct opening_unlike_chess : seq<whites, opt<turn_number, gaps>,
                                  sor<throws, square_pair, seq<range<'a', 'c'>, range<'1', '3'>>>> {};
// clang-format on

}  // namespace kavade::grammar
