// Results as people put them: "1:0", "draw", "Green wins", "River club resigned". The patterns
// find such words, and read_result_words() says what they mean in a given game.

#pragma once

#include "grammar/kgn.hpp"
#include "record/header.hpp"
#include "record/termination.hpp"

#define KAVADE_WORD(text) seq<TAO_PEGTL_ISTRING(text), word_end>

namespace kavade {
namespace grammar {

// clang-format off

// Each of these forms must be last on its line.
struct stops        : star<one<'.', ',', '!'>> {};
struct nothing_more : at<stops, gaps, sor<line_end, one<'{', ';', '[', '<'>, result>> {};

// 1:0, but not 4:2, which is two throws.
struct no_throw     : sor<seq<one<'0'>, word_end>, one<'/'>, half_sign, seq<string<'1', ':', '1', ':', '1'>, eof>> {};
struct colon_result : seq<rematch<colon_scores, until<no_throw>>, nothing_more> {};

// ½  draw  draw agreed
struct bare_draw    : sor<half_sign, seq<string<'1', '/', '2'>, scores_end>, KAVADE_WORD("draw"), KAVADE_WORD("drawn")> {};
struct agreed       : seq<gaps, sor<KAVADE_WORD("agreed"), KAVADE_WORD("by agreement")>> {};
struct draw         : seq<bare_draw, opt<agreed>, nothing_more> {};

// Green wins  North club won on time  River club resigned
struct wins         : sor<KAVADE_WORD("wins"), KAVADE_WORD("won"), KAVADE_WORD("win")> {};
struct resigns      : sor<KAVADE_WORD("resigned"), KAVADE_WORD("resigns")> {};
struct manner       : rep_min_max<1, 3, gaps, plus<alpha>> {};
struct how          : seq<gap, gaps, sor<KAVADE_WORD("the game"), seq<sor<KAVADE_WORD("by"), KAVADE_WORD("on")>, manner>>> {};
struct predicate    : seq<one<' ', '\t'>, opt<KAVADE_WORD("has"), gaps>, sor<wins, resigns>, opt<how>, nothing_more> {};
struct subject      : rep_min_max<1, 200, not_at<predicate>, not_one<'\n', '{', ';', '['>> {};
struct verdict      : seq<subject, predicate, stops> {};

// clang-format on

}  // namespace grammar

struct ResultWords {
  std::optional<Result> result{};
  Termination termination = Termination::none;
  std::string fault{};  ///< Says why the words give no result.
  std::string doubt{};  ///< It is set instead if they could mean either seat.
};

/// Returns nothing if the text is not a result in words.
std::optional<ResultWords> read_result_words(std::string_view text, const Header& header);

/// Reads the value of a Winner heading or column: a colour, a name, or "draw".
ResultWords read_winner_name(std::string_view name, const Header& header);

/// Whether the words say more than figures would, and so stay as a comment.
bool is_worth_keeping(std::string_view words);

}  // namespace kavade
