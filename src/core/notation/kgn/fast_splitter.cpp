// Finds the end of a game that is laid out as Kavade would write it, scanning many bytes at a time
// instead of reading each token. Any other text is left to notation/sheets/.

#include "grammar/fast_paths.hpp"
#include "notation/kgn/movetext.hpp"

namespace kavade {
namespace {

namespace fast = grammar::fast;

const char* skip_blanks(const char* at, const char* end) {
  return grammar::match_end<fast::blanks>(at, end);
}

/// Returns where the movetext starts. It returns null unless every tag has the usual form, exactly
/// one is Game, and movetext follows.
const char* read_tidy_tags(const char* at, const char* end, std::vector<TagText>& tags) {
  int games = 0;
  while (const char* stop = grammar::match_end<fast::tag>(at, end)) {
    const SourceText name = text_between(at + 1, grammar::match_end<fast::tag_name>(at + 1, end));
    const SourceText value = text_between(end_of(name) + 2, stop - 2);
    tags.push_back({identify_tidy_tag(name), TagText::Form::escaped, name, value, value});
    games += tags.back().id == TagId::game ? 1 : 0;
    at = skip_blanks(stop, end);
  }
  const bool play_follows =
      at != end &&
      (is_digit(*at) || *at == '{' || *at == '*' ||
       grammar::match_end<
           grammar::seq<grammar::square, grammar::one<' ', '-', '\n'>, grammar::alnum>>(at, end) !=
           nullptr);
  return games == 1 && play_follows ? at : nullptr;
}

/// Returns where the closing result ends, or null if anything unusual comes first.
const char* find_tidy_result(const char* movetext, const char* end) {
  for (const char* at = movetext; (at = find_byte<32>(at, end, fast::is_other_than_play)) != end;) {
    if (*at == '{') {
      at = grammar::match_end<fast::comment>(at, end);
      if (at == nullptr) return nullptr;
      at = fast::skip_commented_play(at, end);
      continue;
    }
    if (*at != '-' && *at != '*') return nullptr;
    const char* first = at;
    while (first != movetext && (is_digit(first[-1]) || first[-1] == '/')) --first;
    const bool starts_word = first == movetext || first[-1] == '\n' || first[-1] == ' ';
    return starts_word ? grammar::match_end<fast::result>(first, end) : nullptr;
  }
  return nullptr;
}

}  // namespace

[[gnu::flatten]] std::optional<GameText> split_game_quickly(SourceText text, Batch& batch) {
  const char* end = end_of(text);
  const char* start = skip_blanks(text.data(), end);
  GameText game = batch.begin_game();
  const char* movetext = read_tidy_tags(start, end, batch.tags);
  const char* result_end = movetext != nullptr ? find_tidy_result(movetext, end) : nullptr;
  const char* stop = result_end != nullptr ? skip_blanks(result_end, end) : nullptr;
  using NextGame = grammar::seq<grammar::one<'['>, fast::tag_name, grammar::string<' ', '"'>>;
  if (stop == nullptr || (stop != end && grammar::match_end<NextGame>(stop, end) == nullptr)) {
    batch.tags.resize(game.first_tag);
    return std::nullopt;
  }
  batch.passages.push_back({Passage::Kind::movetext, text_between(movetext, stop)});
  batch.end_game(game);
  game.whole = game.body = text_between(start, stop);
  return game;
}

}  // namespace kavade
