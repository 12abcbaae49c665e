#pragma once

// How a game's result is written.

#include "grammar/characters.hpp"

#define KAVADE_WORD(text) seq<TAO_PEGTL_ISTRING(text), word_end>

namespace kavade::grammar {

// clang-format off
// 1-0  1/2-1/2  3-3/2-3/2-0  1½-1½-0  0.5-0.5  *
struct score        : sor<half_sign, seq<digit, opt<sor<string<'/', '2'>, half_sign, seq<one<'.'>, one<'0', '5'>>>>>> {};
struct scores_end   : not_at<sor<alnum, one<':', '/'>>> {};
struct scores       : seq<score, rep_min_max<1, 7, spaced<dash>, score>, scores_end> {};
struct result       : sor<one<'*'>, scores> {};

// The looser forms must be last on their line.
struct stops        : star<one<'.', ',', '!'>> {};
struct nothing_more : at<stops, gaps, sor<line_end, one<'{', ';', '[', '<'>, result>> {};

// 1:0  ½:½  2:0:1, but not 4:2, which is two throws.
struct colon_scores : seq<score, rep_min_max<1, 3, sor<one<':'>, seq<gap, spaced<one<':'>>>>, score>, scores_end> {};
struct no_throw     : sor<seq<one<'0'>, word_end>, one<'/'>, half_sign, seq<string<'1', ':', '1', ':', '1'>, eof>> {};
struct colon_result : seq<holding<colon_scores, until<no_throw>>, nothing_more> {};

// ½  draw  draw agreed
struct bare_draw    : sor<half_sign, seq<string<'1', '/', '2'>, scores_end>, KAVADE_WORD("draw"), KAVADE_WORD("drawn")> {};
struct agreed       : seq<gaps, sor<KAVADE_WORD("agreed"), KAVADE_WORD("by agreement")>> {};
struct draw         : seq<bare_draw, opt<agreed>, nothing_more> {};

// Green wins  North club won on time  River club resigned
struct wins         : sor<KAVADE_WORD("wins"), KAVADE_WORD("won"), KAVADE_WORD("win")> {};
struct resigns      : sor<KAVADE_WORD("resigned"), KAVADE_WORD("resigns")> {};
struct manner       : rep_min_max<1, 3, gaps, plus<alpha>> {};
struct how          : seq<gap, gaps, sor<KAVADE_WORD("the game"),
                                         seq<sor<KAVADE_WORD("by"), KAVADE_WORD("on")>, manner>>> {};
struct deed         : seq<one<' ', '\t'>, opt<KAVADE_WORD("has"), gaps>, sor<wins, resigns>, opt<how>, nothing_more> {};
struct subject      : rep_min_max<1, 200, not_at<deed>, not_one<'\n', '{', ';', '['>> {};
struct verdict      : seq<subject, deed, stops> {};

struct loose_result : sor<colon_result, draw, verdict> {};
// clang-format on

}  // namespace kavade::grammar
