#pragma once

// What a game says of itself: tags in brackets, and the headings of a score sheet.

#include "grammar/moves.hpp"
#include "grammar/results.hpp"

namespace kavade::grammar {

// The names are the program's, in any letter case.
bool is_known_tag(std::string_view name);
bool is_heading_name(std::string_view name);
bool is_game_name(std::string_view name);

// clang-format off
// [Name "value"]
struct wide_letter    : wide<seq<not_at<sor<wide_blank, quote>>, utf8::range<0xC0, 0x10FFFF>>> {};
struct name_word      : plus<sor<alnum, one<'_', '-', '.'>, wide_letter>> {};
struct tag_name       : list<name_word, plus<one<' '>>> {};
struct escape         : seq<one<'\\'>, one<'"', '\\'>> {};
struct exact_value    : star<sor<escape, not_one<'"', '\\', '\n'>>> {};
struct exact_tag      : seq<one<'['>, tag_name, one<' '>, one<'"'>, exact_value, string<'"', ']'>> {};

// As people type one: any quotes and gaps. Under a name of one word, the value may also hold bare
// quotes and backslashes.
struct short_name     : seq<name_word, opt<one<' '>, digit>> {};
struct tag_opening    : seq<one<'['>, gaps, short_name, gaps, quote> {};
struct tag_closing    : seq<quote, gaps, one<']'>> {};
struct after_tag      : seq<gaps, sor<line_end, one<'[', '{', ';', '*'>, digit, any_move>> {};
struct loose_value    : star<not_at<sor<seq<tag_closing, after_tag>, tag_opening>>, in_line> {};
struct loose_tag      : seq<tag_opening, loose_value, tag_closing> {};
struct quoteless      : star<not_at<quote>, in_line> {};
struct spaced_tag     : seq<one<'['>, gaps, tag_name, gaps, quote, quoteless, tag_closing> {};
struct tag            : sor<exact_tag, loose_tag, spaced_tag> {};

// A tag with a name that we know counts even if its quotes are missing.
struct tag_start      : seq<at<one<'['>>, rarely<at<sor<tag_opening, spaced_tag,
                            seq<one<'['>, gaps, such_that<plus<identifier_other>, is_known_tag>>>>>> {};
struct lost_bracket   : at<at<alpha>, short_name, gaps, quote> {};
struct broken_tag     : seq<sor<one<'['>, lost_bracket>,
                            star<not_at<sor<tag_start, seq<one<']'>, after_tag>>>, in_line>, opt<one<']'>>> {};

struct game_tag_start : seq<one<'['>, gaps, istring<'g', 'a', 'm', 'e'>, gaps, quote> {};
struct game_tag       : at<sor<game_tag_start, seq<not_at<tag>, one<'['>, gaps, KAVADE_WORD("game")>>> {};

// Name: value   Name - value   Name = value   or only the name of a game
struct edited_note    : seq<opt<one<' '>>, TAO_PEGTL_STRING("<This message was edited>")> {};
struct heading_sign   : sor<seq<one<':'>, opt<dash, at<gap>>>, one<'='>, seq<dash, sor<at<gap>, at<line_end>>>> {};
struct any_label      : rep_min_max<1, 60, not_at<heading_sign>, in_line> {};
struct heading_name   : such_that<any_label, is_heading_name> {};
struct heading_end    : sor<line_end, seq<one<' ', '\t'>, one<';', '{'>>, edited_note> {};
struct heading_value  : star<not_at<heading_end>, any> {};
struct rules_value    : star<not_at<line_end>, any> {};
struct named_heading  : if_then_else<at<KAVADE_WORD("rules")>, seq<heading_name, heading_sign, gaps, rules_value>,
                                                              seq<heading_name, heading_sign, gaps, heading_value>> {};
struct bare_game_name : such_that<rep_min_max<1, 100, not_at<heading_end>, any>, is_game_name> {};
struct heading        : seq<not_at<digit>, rarely<sor<named_heading, bare_game_name>>, opt<edited_note>> {};

template <class... Names>
struct heading_for    : at<plainly<seq<sor<Names...>, gaps, heading_sign>>> {};

struct game_heading   : sor<heading_for<KAVADE_WORD("game")>, at<bare_game_name>> {};
struct result_heading : seq<heading_for<KAVADE_WORD("result"), KAVADE_WORD("ruling")>,
                            at<any_label, heading_sign, gaps, not_at<line_end>>> {};
struct foot_heading   : heading_for<KAVADE_WORD("result"), KAVADE_WORD("ruling"), KAVADE_WORD("termination")> {};
struct moves_label    : seq<KAVADE_WORD("moves"), gaps, sor<heading_sign, at<line_end>>> {};
// clang-format on

}  // namespace kavade::grammar
