#include "notation/kgn/fast_splitter.hpp"

#include "grammar/fast_paths.hpp"
#include "grammar/kgn.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/lines.hpp"

namespace kavade {
namespace {

namespace fast = grammar::fast;

const char* skip_blanks(const char* at, const char* end) {
  return grammar::match_end<fast::blanks>(at, end);
}

void add_tag(std::vector<TagText>& tags, TagId id, SourceText name, const char* stop) {
  // Each member is filled in place, since a wide copy would stall on the narrow stores before it.
  TagText& tag = tags.emplace_back();
  tag.id = id;
  tag.form = TagText::Form::escaped;
  tag.name = name;
  tag.text = text_between(end_of(name) + 2, stop - 2);
  tag.place = text_between(end_of(name) + 2, stop - 2);
}

/// Adds the tag at `at` if it has the usual form, and returns where it ends, or else null.
const char* read_tidy_tag(const char* at, const char* end, std::vector<TagText>& tags) {
  const char* name_end = grammar::match_end<fast::tag_name>(at + 1, end);
  if (name_end == nullptr) return nullptr;
  const char* stop = grammar::match_end<fast::tag_rest>(name_end, end);
  if (stop == nullptr) return nullptr;
  const SourceText name = text_between(at + 1, name_end);
  add_tag(tags, identify_tidy_tag(name), name, stop);
  return stop;
}

/// Most tags of a game stand as they did in the game before, which is tidy. From `tags[earlier]`
/// on, this copies those that are repeated at `at`, and then reads one more if its name is
/// repeated. It moves `at` and `earlier` past the copies, and returns where that last tag ends, or
/// else null.
const char* read_tags_again(const char*& at, const char* end, std::vector<TagText>& tags,
                            size_t& earlier, size_t earlier_end) {
  const char* model = tags[earlier].name.data() - 1;
  const ptrdiff_t shift = at - model;
  // Without this limit, each of many equal games would be compared with all the rest.
  const ptrdiff_t limit = std::min(end - at, end_of(tags[earlier_end - 1].name) - model);
  const char* same_to = find_difference(at, at + limit, model) - shift;
  for (; earlier + 1 < earlier_end && tags[earlier + 1].name.data() <= same_to; ++earlier) {
    const TagText& tag = tags[earlier];
    add_tag(tags, tag.id, {tag.name.data() + shift, tag.name.size()}, end_of(tag.text) + 2 + shift);
  }
  const TagText& last = tags[earlier];
  const SourceText name{last.name.data() + shift, last.name.size()};
  at = name.data() - 1;
  if (end_of(last.name) > same_to) return nullptr;
  const char* stop = grammar::match_end<fast::tag_rest>(end_of(name), end);
  if (stop != nullptr) add_tag(tags, last.id, name, stop);
  return stop;
}

/// Returns where the movetext starts. It returns null unless every tag has the usual form, exactly
/// one is Game, and movetext follows.
const char* read_tidy_tags(const char* at, const char* end, Batch& batch) {
  std::vector<TagText>& tags = batch.tags;
  const GameText* above =
      !batch.games.empty() && batch.games.back().is_tidy ? &batch.games.back() : nullptr;
  size_t earlier = above != nullptr ? above->first_tag : 0;
  const size_t earlier_end = above != nullptr ? earlier + above->tag_count : 0;
  const size_t first = tags.size();
  for (; at != end && *at == '['; ++earlier) {
    const char* stop =
        earlier < earlier_end ? read_tags_again(at, end, tags, earlier, earlier_end) : nullptr;
    if (stop == nullptr) stop = read_tidy_tag(at, end, tags);
    if (stop == nullptr) return nullptr;
    at = end - stop > 1 && stop[0] == '\n' && stop[1] == '[' ? stop + 1 : skip_blanks(stop, end);
  }
  const bool play_follows =
      at != end &&
      (is_digit(*at) || *at == '{' || *at == ';' || *at == '*' ||
       grammar::match_end<
           grammar::seq<grammar::square, grammar::one<' ', '-', '\n'>, grammar::alnum>>(at, end) !=
           nullptr);
  const auto games = std::ranges::count(std::span(tags).subspan(first), TagId::game, &TagText::id);
  return games == 1 && play_follows ? at : nullptr;
}

/// Returns where a comment with line breaks or inner braces ends. The importer would miss its
/// opening in a line of prose, so the result is null unless that line is one of play. `read_to` is
/// where the last such comment ended, or else where the movetext starts.
[[gnu::noinline]] const char* skip_long_comment(const char* read_to, const char* at,
                                                const char* end) {
  const size_t line_break = text_between(read_to, at).rfind('\n');
  if (line_break != SourceText::npos &&
      classify_line(text_between(read_to + line_break + 1, end), false).kind !=
          SheetLine::Kind::play)
    return nullptr;
  return grammar::match_end<grammar::brace_comment>(at, end);
}

/// Returns where a `;` comment ends. The result is null if the importer might take its line for a
/// chat's stamp or a table's header.
[[gnu::noinline]] const char* skip_line_comment(const char* movetext, const char* at,
                                                const char* end) {
  const char* start = movetext + (text_between(movetext, at).rfind('\n') + 1);
  const SourceText line = text_between(skip_blanks(start, end), end);
  if (!stamp_at(line).text.empty() || (!is_digit(line.front()) && starts_table(line)))
    return nullptr;
  return grammar::match_end<grammar::line_comment>(at, end);
}

/// Returns where the result at `at` and its comments end, or null unless a line ends there too.
const char* skip_tidy_ending(const char* at, const char* end) {
  using namespace grammar;
  using Comments = star<sor<one<' ', '\n'>, string<'\r', '\n'>>, fast::comment>;
  return match_end<seq<fast::result, Comments, grammar::at<line_end>>>(at, end);
}

/// Returns where the closing result and its comments end, or null if anything unusual comes first.
const char* find_tidy_result(const char* movetext, const char* end) {
  // The byte before the movetext is included, since it may be a line break.
  const char* read_to = movetext - 1;
  const auto starts_word = [&](const char* at) {
    return at == movetext || at[-1] == '\n' || at[-1] == ' ';
  };
  for (const char* at = movetext; (at = find_byte<32>(at, end, fast::is_other_than_play)) != end;) {
    if (*at == '{') {
      const char* stop = grammar::match_end<fast::comment>(at, end);
      if (stop == nullptr) read_to = stop = skip_long_comment(read_to, at, end);
      if (stop == nullptr) return nullptr;
      at = fast::skip_commented_play(stop, end);
      continue;
    }
    if (*at == 'o' && starts_word(at)) {
      at = grammar::match_end<fast::out>(at, end);
      if (at == nullptr) return nullptr;
      continue;
    }
    if (*at != '-' && *at != '*') {
      at = *at == ';' ? skip_line_comment(movetext, at, end) : nullptr;
      if (at == nullptr) return nullptr;
      continue;
    }
    const char* first = at;
    while (first != movetext && (is_digit(first[-1]) || first[-1] == '/')) --first;
    return starts_word(first) ? skip_tidy_ending(first, end) : nullptr;
  }
  return nullptr;
}

}  // namespace

[[gnu::flatten]] std::optional<GameText> split_game_quickly(SourceText text, Batch& batch) {
  const char* end = end_of(text);
  const char* start = skip_blanks(text.data(), end);
  const size_t first_tag = batch.tags.size();
  const char* movetext = read_tidy_tags(start, end, batch);
  const char* result_end = movetext != nullptr ? find_tidy_result(movetext, end) : nullptr;
  const char* stop = result_end != nullptr ? skip_blanks(result_end, end) : nullptr;
  using NextGame = grammar::seq<grammar::one<'['>, fast::tag_name, grammar::string<' ', '"'>>;
  if (stop == nullptr || (stop != end && grammar::match_end<NextGame>(stop, end) == nullptr)) {
    batch.tags.resize(first_tag);
    return std::nullopt;
  }
  batch.passages.push_back({Passage::Kind::movetext, text_between(movetext, stop)});
  return GameText{.whole = text_between(start, stop),
                  .body = text_between(start, stop),
                  .first_tag = first_tag,
                  .tag_count = batch.tags.size() - first_tag,
                  .first_passage = batch.passages.size() - 1,
                  .passage_count = 1,
                  .is_tidy = true};
}

}  // namespace kavade
