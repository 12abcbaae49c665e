#include "notation/kgn_splitter.hpp"

#include <algorithm>

#include "grammar/file.hpp"
#include "text/peg.hpp"

namespace kavade {
namespace {

namespace g = grammar;

/// Takes note of a game's parts. Whatever lies between two of them is movetext.
class Parts {
 public:
  Parts(const char* start, Batch& batch)
      : batch_(batch), game_(batch.begin_game()), read_to_(start) {}

  void note(g::tag_name /*rule*/, SourceText text) { name_ = text; }
  void note(g::short_name /*rule*/, SourceText text) { name_ = text; }
  void note(g::heading_name /*rule*/, SourceText text) { name_ = heading_name_for(text); }
  void note(g::exact_value /*rule*/, SourceText text) { value_ = text; }
  void note(g::loose_value /*rule*/, SourceText text) { value_ = text; }
  void note(g::quoteless /*rule*/, SourceText text) { value_ = text; }
  void note(g::heading_value /*rule*/, SourceText text) { value_ = trim(text); }
  void note(g::rules_value /*rule*/, SourceText text) { value_ = trim(text); }
  void note(g::noted_tag /*rule*/, SourceText text) { add_tag(text, TagText::Form::escaped); }
  void note(g::noted_label /*rule*/, SourceText text) { cut(text); }
  void note(g::noted_words /*rule*/, SourceText text) { add(text, Passage::Kind::words, text); }
  void note(g::noted_message /*rule*/, SourceText text) { add_aside(text); }
  void note(g::noted_aside /*rule*/, SourceText text) { add_aside(text); }

  void note(g::bare_game_name /*rule*/, SourceText text) {
    name_ = name_of(TagId::game);
    value_ = trim(text);
  }

  void note(g::noted_heading /*rule*/, SourceText text) {
    game_.form = std::max(game_.form, GameText::Form::headings);
    add_tag(text, TagText::Form::literal);
  }

  void note(g::broken_tag /*rule*/, SourceText text) {
    SourceText name = text.substr(text.starts_with('[') ? 1 : 0);
    name.remove_prefix(g::matched<g::gaps>(name).size());
    name_ = g::matched<g::plus<g::identifier_other>>(name);
    value_ = trim(text);
    add_tag(text, TagText::Form::broken);
  }

  void note(g::noted_stamp /*rule*/, SourceText text) {
    game_.form = GameText::Form::chat;
    cut(text);
  }

  void note(g::noted_remark /*rule*/, SourceText text) {
    add(text, Passage::Kind::comment,
        text.substr(1, text.size() - (text.starts_with('{') ? 2 : 1)));
  }

  GameText finish(SourceText body) {
    cut(body.substr(body.size()));
    batch_.end_game(game_);
    game_.whole = game_.body = body;
    return game_;
  }

 private:
  /// Ends the movetext before a part. A part that was noted already is passed over.
  bool cut(SourceText part) {
    if (part.data() < read_to_) return false;
    const SourceText between = text_between(read_to_, part.data());
    if (!g::matches<g::whites>(between))
      batch_.passages.push_back({Passage::Kind::movetext, between});
    read_to_ = end_of(part);
    return true;
  }

  void add(SourceText part, Passage::Kind kind, SourceText text) {
    if (cut(part)) batch_.passages.push_back({kind, text});
  }

  void add_aside(SourceText text) {
    if (g::starts_with<g::stamp>(text)) game_.form = GameText::Form::chat;
    add(text, Passage::Kind::aside, trim(text));
  }

  void add_tag(SourceText part, TagText::Form form) {
    if (cut(part)) batch_.tags.push_back({identify_tag(name_), form, name_, value_, value_});
  }

  Batch& batch_;
  GameText game_;
  const char* read_to_;
  std::string_view name_;
  SourceText value_;
};

/// Takes only the rule itself, and none that is derived from it.
template <class Rule, class... Noted>
constexpr bool is_one_of_rules = (std::is_same_v<Rule, Noted> || ...);

template <class Rule>
concept Noted = is_one_of_rules<Rule, g::tag_name, g::short_name, g::heading_name, g::exact_value,
                                g::loose_value, g::quoteless, g::heading_value, g::rules_value,
                                g::noted_tag, g::noted_label, g::noted_words, g::noted_message,
                                g::noted_aside, g::bare_game_name, g::noted_heading, g::broken_tag,
                                g::noted_stamp, g::noted_remark>;

template <class Rule>
struct NotePart : g::nothing<Rule> {};

template <Noted Rule>
struct NotePart<Rule> {
  template <class Input>
  static void apply(const Input& in, Parts& parts) {
    parts.note(Rule(), in.string_view());
  }
};

bool is_chess(const GameText& game, const Batch& batch) {
  const auto has_tag = [&](std::string_view name) {
    return std::ranges::any_of(batch.tags_of(game), [&](const TagText& tag) {
      return equal_ignoring_case(tag.name, name);
    });
  };
  return !has_tag("Game") && has_tag("White") && has_tag("Black") &&
         (game.passage_count == 0 ||
          !g::starts_with<g::opening_unlike_chess>(batch.passages_of(game).front().text));
}

}  // namespace

SourceText leading_title(SourceText text) { return g::matched<g::title>(text); }

GameText split_game(SourceText text, Batch& batch) {
  Parts parts(text.data(), batch);
  g::Input in(text.data(), end_of(text), "");
  g::parse<g::game, NotePart>(in, parts);
  GameText game = parts.finish(text_between(text.data(), in.current()));
  if (!is_chess(game, batch)) return game;
  return GameText::complaint(game.whole, Code::chess_pgn,
                             "this is chess in PGN, with White and Black tags and no Game tag; "
                             "kavade reads KGN records of its own games");
}

size_t find_next_kgn_game(SourceText text) {
  for (size_t at = text.find_first_of("[\n"); at != SourceText::npos;
       at = text.find_first_of("[\n", at + 1)) {
    if (text[at] == '[' && g::starts_with<g::game_tag_start>(text.substr(at))) return at;
    if (text[at] == '\n' &&
        g::starts_with<g::sor<g::next_game_line, g::next_sheet_line, g::table_start>>(
            text.substr(at + 1))) {
      return at + 1;
    }
  }
  return SourceText::npos;
}

}  // namespace kavade
