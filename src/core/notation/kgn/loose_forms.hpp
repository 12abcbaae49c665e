// What the readers accept beyond grammar/kgn.hpp: the loose tokens of kavade-sheets(5), tags that
// are damaged, and the signs by which play is told from prose.

#pragma once

#include "record/result_words.hpp"

namespace kavade::grammar {

inline bool is_known_tag(std::string_view name) { return identify_tag(name) != TagId::other; }

// clang-format off

// Loose tokens. Bare numbers are throws or a turn number, by the game and by where they stand.
struct bracket_number  : seq<digits, opt<one<'.'>>, one<')'>> {};
struct bare_numbers    : seq<numbers, sor<not_at<sor<alnum, one<'/'>>>, at<any_move>>> {};
struct position_sign   : sor<seq<one<'+'>, sor<one<'='>, dash>>, seq<sor<one<'='>, dash>, one<'+'>>, utf8::one<0xB1, 0x2213, 0x221E>> {};
struct stop            : one<',', '.'> {};
struct check_sign      : one<'#', '+'> {};
struct percent_comment : seq<one<'%'>, star<in_line>> {};
struct edited_note     : seq<opt<one<' '>>, TAO_PEGTL_STRING("<This message was edited>")> {};

// In a chat, any words in angle brackets at the end of a line say that the message was edited.
struct edited_mark     : seq<rep_opt<4, gap>, one<'<'>, not_at<digit>, rep_min_max<1, 200, not_one<'<', '>', '\n'>>, one<'>'>, rep_opt<4, gap>, at<line_end>> {};

// What fits nowhere else is still a token, so that it can be reported and reading can go on.
struct unreadable      : seq<any, star<not_at<sor<white, one<'(', ')', '{', ';'>>>, any>> {};

// A tag with a name that we know is still a tag if its quotes or a bracket are missing.
struct tag_start       : seq<at<one<'['>>, at<sor<tag_opening, spaced_tag, seq<one<'['>, gaps, such_that<plus<identifier_other>, is_known_tag>>>>> {};
struct lost_bracket    : at<at<alpha>, short_name, gaps, quote> {};
struct broken_tag      : seq<sor<one<'['>, lost_bracket>, star<not_at<sor<tag_start, seq<one<']'>, after_tag>>>, in_line>, opt<one<']'>>> {};

// The text of a line up to a comment in braces, a tag, a result or an edited mark.
struct closing_result  : sor<one<'*'>, seq<at<sor<digit, not_range<'\0', '\x7F'>>>, in_plain_text<sor<scores, colon_result>, 64>>> {};
struct word_run        : seq<not_at<white>, plus<sor<alnum, one<'/', '.', ':'>, seq<not_at<wide_blank>, utf8::range<0x80, 0x10FFFF>>>>> {};
struct open_text       : plus<not_at<sor<tag_start, closing_result, seq<at<one<'<'>>, edited_mark>>>, sor<line_comment, word_run, not_one<'\n', '{'>>> {};

// How a line of play starts.
struct prose_word      : seq<not_at<sor<pass, out, any_move>>, rep<3, alpha>> {};
struct lone_move       : sor<seq<any_move, not_at<gaps, prose_word>>, out, seq<pass, not_at<gaps, sor<dash, prose_word>>>> {};
struct action          : sor<seq<throws, not_at<digit, digit>>, lone_move> {};
struct bare_action     : seq<rep_min_max<1, 9, numbers, gaps>, opt<one<':'>, gaps>, lone_move> {};
struct after_number    : seq<gaps, sor<action, bare_action>> {};
struct numbered_turn   : sor<seq<turn_number, sor<after_number, seq<gaps, sor<line_end, one<'{', ';'>, seq<alpha, opt<alpha>, digit>>>>>,
                             seq<bracket_number, after_number>, seq<one<'1'>, gap, after_number>> {};
struct first_turn      : seq<one<'1'>, not_at<digit>, not_at<two<'.'>>, gaps, opt<one<'.', ')'>>, after_number> {};
struct lone_result      : sor<seq<result, stops, gaps, sor<line_end, one<'{', ';', '[', ')', '<'>>>, colon_result> {};
struct only_throws     : seq<sor<seq<digit, plus<one<',', '+'>, opt<digit>>>, seq<digits, opt<one<')', '.'>>, gap, numbers, opt<one<':'>>>>, gaps, line_end> {};
struct line_of_play    : in_plain_text<sor<one<'{', ';', '%', ')', '$', '!', '?'>, only_throws,
                                           seq<opt<variation_open, gaps>, sor<action, numbered_turn, bare_action, lone_result, one<'{'>>>>> {};

// Prose has a word in it, or no letters at all. A line with a slip at its start and sound play
// further on is not prose.
struct word            : sor<prose_word, utf8::range<0x900, 0x1FFF>> {};
struct later_play      : seq<gap, sor<seq<throws, gaps, action>, seq<turn_number, action>>> {};
struct has_no_play     : until<eof, not_at<later_play>, sor<seq<gap, not_at<digit>>, seq<gap, numbers>, any>> {};
struct prose           : in_plain_text<seq<at<has_no_play>, sor<until<word>, until<eof, not_at<alpha>, any>>>, 4096> {};



// "Round 2" and "Table no. 3", up to their numbers. A line that starts so is a report of its own.
// Hindi's za and Kannada's long e can each be typed as one character or as two.
struct hindi_za        : sor<utf8::one<0x95B>, seq<utf8::one<0x91C>, opt<utf8::one<0x93C>>>> {};
struct kannada_ee      : sor<utf8::one<0xCC7>, utf8::string<0xCC6, 0xCD5>> {};
struct local_number    : sor<TAO_PEGTL_STRING("नंबर"), TAO_PEGTL_STRING("नं"), TAO_PEGTL_STRING("संख्या"), TAO_PEGTL_STRING("ಸಂಖ್ಯೆ"), TAO_PEGTL_STRING("ನಂ")> {};
struct local_round     : sor<TAO_PEGTL_STRING("राउंड"), TAO_PEGTL_STRING("राउण्ड"), TAO_PEGTL_STRING("राऊंड"), TAO_PEGTL_STRING("दौर"), TAO_PEGTL_STRING("ಸುತ್ತು"), TAO_PEGTL_STRING("ರೌಂಡ್")> {};
struct local_table     : sor<TAO_PEGTL_STRING("टेबल"), TAO_PEGTL_STRING("बोर्ड"), seq<TAO_PEGTL_STRING("मे"), hindi_za>, TAO_PEGTL_STRING("ಬೋರ್ಡ್"),
                             seq<TAO_PEGTL_STRING("ಟ"), kannada_ee, TAO_PEGTL_STRING("ಬಲ್")>, seq<TAO_PEGTL_STRING("ಮ"), kannada_ee, TAO_PEGTL_STRING("ಜು")>> {};
struct before_number   : seq<gaps, opt<sor<TAO_PEGTL_ISTRING("number"), TAO_PEGTL_ISTRING("no"), local_number>>, star<sor<gap, one<'.', ':', '#', '-'>>>, at<digit>> {};
struct round_label     : seq<sor<TAO_PEGTL_ISTRING("round"), local_round>, before_number> {};
struct table_label     : seq<sor<TAO_PEGTL_ISTRING("table"), TAO_PEGTL_ISTRING("board"), local_table>, before_number> {};
struct names_its_table : seq<sor<round_label, table_label>, digits, gaps, not_at<sor<wins, resigns>>> {};

// What tells a game that has borrowed the tags White and Black from real chess.
struct not_chess       : seq<whites, opt<turn_number, gaps>, sor<throws, square_pair, seq<range<'a', 'c'>, range<'1', '3'>>>> {};

// clang-format on

}  // namespace kavade::grammar
