#include "notation/kgn_splitter.hpp"

#include <algorithm>

#include "grammar/kgn.hpp"
#include "grammar/matching.hpp"
#include "text/find_byte.hpp"

namespace kavade {
namespace {

namespace g = grammar;

/// Finds what can start a tag, a comment or part of a result. A move's dash has a letter after it,
/// and a result's does not.
const char* find_possible_end(const char* at, const char* end) {
  return find_byte(at, end, [](auto c, auto next) {
    return (c == '[') | (c == '{') | (c == ';') | (c == '*') | (c == 0xE2) |
           ((c == '-') & ((next < 'A') | (next > 'z')));
  });
}

struct TagParts {
  std::string_view name;
  std::string_view value;
};

template <class Rule>
struct NoteTagPart : g::nothing<Rule> {};

template <>
struct NoteTagPart<g::tag_name> {
  template <class Input>
  static void apply(const Input& in, TagParts& parts) {
    parts.name = in.string_view();
  }
};

template <>
struct NoteTagPart<g::exact_value> {
  template <class Input>
  static void apply(const Input& in, TagParts& parts) {
    parts.value = in.string_view();
  }
};

template <>
struct NoteTagPart<g::loose_value> : NoteTagPart<g::exact_value> {};

class KgnSplitter {
 public:
  KgnSplitter(Span text, std::vector<TagText>& tags)
      : begin_(text.data()), end_(end_of(text)), tags_(tags) {}

  std::optional<GameText> split() {
    const char* start = skip<g::whites>(begin_);
    if (start == end_) return std::nullopt;
    const char* body = skip_title(start);
    if (body == end_) {
      return GameText::complaint(span_between(start, end_), Code::stray_text,
                                 "this text comes after the last game, and is no part of it");
    }
    GameText game{.title = trim(span_between(start, body)), .first_tag = tags_.size()};
    const char* movetext = read_tags(body);
    const char* stop = movetext != end_ && *movetext == '[' ? movetext : find_end(movetext);
    game.tag_count = tags_.size() - game.first_tag;
    game.whole = span_between(start, stop);
    game.body = span_between(body, stop);
    game.movetext = span_between(movetext, stop);
    game.ends_among_tags =
        stop != end_ && (*movetext == '{' || *movetext == ';') && comment_parts_tags(game);
    if (!is_chess(game)) return game;
    return GameText::complaint(game.whole, Code::chess_pgn,
                               "this is chess in PGN, with White and Black tags and no Game tag; "
                               "kavade reads KGN records of its own games");
  }

 private:
  /// Whether the movetext is only comments, and the tags round it name at most one game.
  [[gnu::noinline]] bool comment_parts_tags(const GameText& game) {
    const char* next = end_of(game.movetext);
    if (skip<g::star<g::comment, g::whites>>(game.movetext.data()) != next) return false;
    read_tags(next);
    const auto games =
        std::ranges::count(std::span(tags_).subspan(game.first_tag), TagId::game, &TagText::id);
    tags_.resize(game.first_tag + game.tag_count);
    return starts_tag(next) && games < 2;
  }

  bool is_chess(const GameText& game) const {
    const auto tags = std::span(tags_).subspan(game.first_tag);
    const auto has_tag = [&](std::string_view name) {
      return std::ranges::any_of(
          tags, [&](const TagText& tag) { return equal_ignoring_case(tag.name, name); });
    };
    return !has_tag("Game") && has_tag("White") && has_tag("Black") &&
           !g::starts_with<g::opening_unlike_chess>(game.movetext);
  }

  template <class Rule>
  const char* match(const char* at) const {
    return g::match_end<Rule>(at, end_);
  }

  template <class Rule>
  const char* skip(const char* at) const {
    const char* stop = match<Rule>(at);
    return stop != nullptr ? stop : at;
  }

  [[gnu::noinline]] std::string_view tag_name_at(const char* at) const {
    const char* name = skip<g::gaps>(*at == '[' ? at + 1 : at);
    return span_between(name, skip<g::plus<g::identifier_other>>(name));
  }

  /// A tag with a name that we know counts even if its quotes are missing.
  bool starts_tag(const char* at) const {
    return at != end_ && *at == '[' &&
           (span_between(at, end_).starts_with("[Game \"") ||
            match<g::rarely<g::tag_opening>>(at) != nullptr ||
            identify_tag(tag_name_at(at)) != TagId::other);
  }

  const char* skip_title(const char* start) const {
    if (starts_tag(start)) return start;
    const char* at = skip<g::star<g::comment, g::whites>>(start);
    if (at != end_ && *at != '{' && match<g::line_of_play>(at) != nullptr) return start;
    for (; at != end_ && !starts_tag(at); ++at) {
      if (*at != '\n') continue;
      const char* line = skip<g::gaps>(at + 1);
      if (match<g::numbered_turn>(line) != nullptr) return line;
    }
    return at;
  }

  /// Returns where the movetext starts, or where a second Game tag does.
  [[gnu::flatten]] const char* read_tags(const char* at) {
    bool has_game = false;
    while (at != end_ && (*at == '[' || lost_its_bracket(at))) {
      TagParts parts;
      g::Input in(at, end_, "");
      const bool sound = g::parse<g::tag, NoteTagPart>(in, parts);
      const char* stop = sound ? in.current() : broken_tag_end(at);
      if (!sound) parts = {tag_name_at(at), trim(span_between(at, stop))};
      const TagId id = identify_tag(parts.name);
      if (id == TagId::game && *at == '[' && std::exchange(has_game, true)) break;
      tags_.push_back({id, sound ? TagText::Form::escaped : TagText::Form::broken, parts.name,
                       parts.value, parts.value});
      at = skip<g::whites>(stop);
    }
    return at;
  }

  [[gnu::noinline]] bool lost_its_bracket(const char* at) const {
    return is_letter(*at) && match<g::seq<g::tag_name, g::gaps, g::quote>>(at) != nullptr;
  }

  [[gnu::noinline]] const char* broken_tag_end(const char* at) const {
    for (++at; at != end_ && *at != '\n' && !starts_tag(at); ++at) {
      if (*at == ']' && match<g::after_tag>(at + 1) != nullptr) return at + 1;
    }
    return at;
  }

  /// Past the comment at `at`; or null, with `broken_off` where an open one breaks off.
  const char* skip_comment(const char* at, const char*& broken_off) const {
    const char* stop = match<g::comment>(at);
    if (stop == nullptr) broken_off = skip<g::star<g::sor<g::comment_text, g::one<'{', '}'>>>>(at);
    return stop;
  }

  [[gnu::flatten]] const char* find_end(const char* movetext) const {
    const char* plain_from = movetext;  // No comment or result lies after this.
    const char* stop = end_;
    for (const char* at = movetext; (at = find_possible_end(at, end_)) != end_;) {
      if (*at == '{' || *at == ';') {
        const bool braces = *at == '{';
        at = skip_comment(at, stop);
        if (at == nullptr) return stop;
        if (braces) plain_from = at;
      } else if (starts_tag(at)) {
        return title_above(plain_from, at, plain_from == movetext);
      } else if (const char* result_end = result_around(at, movetext)) {
        at = result_end;
        if (ends_after_result(at)) return at;
      } else {
        ++at;
      }
    }
    return end_;
  }

  /// The end of the result that the star or dash at `at` is in, or null.
  const char* result_around(const char* at, const char* movetext) const {
    const auto back_over = [&](std::string_view bytes) {
      while (at != movetext && bytes.find(at[-1]) != std::string_view::npos) --at;
    };
    if (*at != '*') {
      back_over(" \t");
      back_over("0123456789/.\xC2\xBD");
      at = skip<g::gaps>(at);
      if (at != movetext && is_letter(at[-1])) return nullptr;
    }
    return match<g::result>(at);
  }

  /// Moves `at` past the comments after a result, and says whether another game starts there.
  bool ends_after_result(const char*& at) const {
    for (;;) {
      const char* before = at;
      at = skip<g::whites>(at);
      if (at == end_ || starts_tag(at) || match<g::turn_number>(at) != nullptr) return true;
      if (*at != '{' && *at != ';') {
        return std::find(before, at, '\n') != at &&
               match<g::rarely<g::line_of_play>>(at) == nullptr;
      }
      const char* broken_off = nullptr;
      at = skip_comment(at, broken_off);
      if (at == nullptr) {
        at = broken_off;
        return true;
      }
    }
  }

  /// A game with no closing result ends before any lines of prose that stand above the next tags.
  [[gnu::noinline]] const char* title_above(const char* floor, const char* tag,
                                            bool floor_starts_line) const {
    const char* title = tag;
    for (const char* stop = tag; stop != floor;) {
      const char* line = stop - 1;
      while (line != floor && line[-1] != '\n') --line;
      if (line == floor && !floor_starts_line) break;
      const char* first = std::min(skip<g::whites>(line), stop);
      if (first != stop && !is_prose(span_between(first, stop))) break;
      if (first != stop) title = first;
      stop = line;
    }
    return title;
  }

  static bool is_prose(Span line) {
    using Word = g::sor<g::prose_word, g::utf8::range<0x900, 0x1FFF>>;
    using Clue = g::sor<g::seq<g::throws, g::gaps, g::action>, g::seq<g::turn_number, g::action>>;
    if (g::starts_with<g::line_of_play>(line)) return false;
    // A turn with a slip at its start is still no title.
    if (g::starts_with<g::until<g::seq<g::gap, Clue>>>(line)) return false;
    return g::starts_with<g::until<Word>>(line) || std::ranges::none_of(line, is_letter);
  }

  const char* begin_;
  const char* end_;
  std::vector<TagText>& tags_;
};

}  // namespace

std::optional<GameText> split_kgn(Span text, std::vector<TagText>& tags) {
  return KgnSplitter(text, tags).split();
}

size_t find_next_kgn_game(Span text) {
  for (size_t at = text.find('['); at != Span::npos; at = text.find('[', at + 1)) {
    const Span rest = text.substr(at);
    const bool starts_line = at > 0 && text[at - 1] == '\n';
    if (g::starts_with<g::game_tag_start>(rest) ||
        (starts_line && g::starts_with<g::next_game_line>(rest))) {
      return at;
    }
  }
  return Span::npos;
}

}  // namespace kavade
