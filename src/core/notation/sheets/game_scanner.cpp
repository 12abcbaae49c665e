// The scanner goes through four states, each with a section below:
//
//   title    whatever stands above a game
//   head     tags or headings, with comments and chatter among them
//   moves    movetext, up to a result or the next game's head
//   ending   the result, and any footers and comments under it; more moves may follow
//
// It notes each part that is not movetext. Whatever lies between two parts is movetext.

#include "notation/sheets/game_scanner.hpp"

#include <algorithm>

#include "notation/kgn/loose_forms.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/lines.hpp"

namespace kavade {
namespace {

namespace g = grammar;
using LineKind = SheetLine::Kind;

/// At most one line break, so that no blank line is passed.
using NextLine = g::seq<g::gaps, g::opt<g::one<'\r'>>, g::opt<g::one<'\n'>>, g::gaps>;
using LineIsOver = g::seq<g::gaps, g::line_break>;
using AnyComment = g::sor<g::comment, g::percent_comment>;

/// Whether a Game heading starts this line, and another heading the next.
bool starts_next_sheet(SourceText text) {
  g::take<g::gaps>(text);
  const SheetLine first = classify_line(after_stamp(text));
  if (!first.is_game_heading()) return false;
  text = text_between(end_of(first.text), end_of(text));
  return g::take<NextLine>(text) && classify_line(text).kind == LineKind::heading;
}

class GameScanner {
 public:
  explicit GameScanner(SourceText text) : start_(text.data()), rest_(text) {}

  SourceText scanned() const { return text_between(start_, rest_.data()); }

  void scan_title() {
    if (starts_game() || peek([&] { return take_opening_comments_and_play(); })) return;
    while (!starts_game() && take<AnyComment>()) take<g::whites>();
    while (!rest_.empty() && !starts_game()) {
      if (!attempt([&] { return take_margin() && take_headings(); }))
        take<g::star<g::not_at<g::tag_start>, g::in_line>>();
      take<g::whites>();
    }
  }

  void scan_game() {
    take_margin();
    if (at<g::tag_start>()) {
      take_head(&GameScanner::take_tag);
      if (headings_join_tags()) take_sheet_head();
    } else if (starts_sheet()) {
      is_sheet_ = true;
      take_sheet_head();
    }
    if (!next_game_follows()) {
      take_line(LineKind::moves_label);
      take_moves();
      while (take_ending() && moves_go_on()) take_moves();
    }
    take<g::whites>();
  }

  /// Headings start a game if play follows them. They also do if they hold a result, but above a
  /// tag they must then name the game too, and stand apart from the tag.
  bool starts_sheet() {
    const size_t first = parts_.size();
    return line().kind == LineKind::heading && peek([&] {
             take_headings();
             const bool has_result =
                 has_heading(first, TagId::result) || has_heading(first, TagId::ruling);
             const bool stands_apart =
                 has_heading(first, TagId::game) && !at<g::seq<NextLine, g::tag_start>>();
             return play_follows() ||
                    (has_result && (stands_apart || kind_after_remarks() != LineKind::tag));
           });
  }

  /// Adds the game's tags and passages to the batch.
  GameText finish(Batch& batch) const {
    GameText game = batch.begin_game();
    const char* read_to = start_;
    const auto add_movetext_up_to = [&](const char* end) {
      const SourceText between = text_between(read_to, end);
      if (!g::matches<g::whites>(between))
        batch.passages.push_back({Passage::Kind::movetext, between});
    };
    for (const Part& part : parts_) {
      add_movetext_up_to(part.text.data());
      read_to = end_of(part.text);
      game.form = std::max(game.form, part.form);
      if (part.tag) batch.tags.push_back(*part.tag);
      if (part.passage) batch.passages.push_back(*part.passage);
    }
    add_movetext_up_to(rest_.data());
    batch.end_game(game);
    game.whole = game.body = scanned();
    return game;
  }

 private:
  using Form = GameText::Form;

  /// Text of the game that is not movetext, and what it adds to the game.
  struct Part {
    SourceText text;
    Form form = Form::kgn;
    std::optional<TagText> tag{};
    std::optional<Passage> passage{};
  };

  /// A point that the scanner can go back to.
  struct Checkpoint {
    SourceText rest;
    size_t parts;
  };

  Checkpoint checkpoint() const { return {rest_, parts_.size()}; }

  void go_back(Checkpoint to) {
    rest_ = to.rest;
    parts_.resize(to.parts);
  }

  /// Runs a step, and undoes it if it returns false.
  bool attempt(const auto& step) {
    const Checkpoint before = checkpoint();
    if (step()) return true;
    go_back(before);
    return false;
  }

  /// Runs a step for its answer alone.
  auto peek(const auto& step) -> decltype(step()) {
    const Checkpoint before = checkpoint();
    const auto answer = step();
    go_back(before);
    return answer;
  }

  template <class Rule>
  bool at() const {
    return g::starts_with<Rule>(rest_);
  }

  template <class Rule>
  bool take() {
    return g::take<Rule>(rest_);
  }

  SheetLine line() const { return classify_line(rest_); }

  // Single parts. Each `take` returns whether its part was there.

  bool take_part(const Part& part) {
    if (part.text.empty()) return false;
    assert(part.text.data() == rest_.data());
    parts_.push_back(part);
    rest_.remove_prefix(part.text.size());
    return true;
  }

  bool take_line(LineKind kind) {
    const SheetLine found = line();
    if (found.kind != kind) return false;
    if (kind == LineKind::heading) return take_part({found.text, Form::headings, found.tag});
    if (kind == LineKind::moves_label) return take_part({found.text});
    const auto as = kind == LineKind::prose ? Passage::Kind::aside : Passage::Kind::words;
    return take_part({.text = found.text, .passage = Passage{as, trim(found.text)}});
  }

  bool take_stamp() { return take_part({stamp_at(rest_), Form::chat}); }

  bool take_margin() {
    take_stamp();
    return take<g::gaps>();
  }

  bool take_blanks_and_stamps() {
    while (take<g::whites>() && take_stamp()) {
    }
    return true;
  }

  bool take_chatter() {
    const SourceText message = chatter_at(rest_);
    return take_part({message, Form::chat, {}, Passage{Passage::Kind::aside, trim(message)}});
  }

  /// Takes a comment that stands in a game's head.
  bool take_remark() {
    const SourceText text = g::matched<AnyComment>(rest_);
    if (text.empty()) return false;
    const SourceText words = text.substr(1, text.size() - (text.starts_with('{') ? 2 : 1));
    return take_part({.text = text, .passage = Passage{Passage::Kind::comment, words}});
  }

  /// Takes chatter or a line of prose, unless that has a turn number and so may be a slip.
  bool take_aside() {
    return take_chatter() || attempt([&] {
             return !at<g::in_plain_text<g::turn_number>>() && take_line(LineKind::prose) &&
                    at<g::line_end>();
           });
  }

  // The title

  bool starts_game() {
    return starts_table(rest_) || peek([&] {
             take_margin();
             return at<g::sor<g::tag_start, g::in_plain_text<g::numbered_turn>>>() ||
                    starts_sheet();
           });
  }

  /// A game may have no head at all, and open with comments or moves.
  bool take_opening_comments_and_play() {
    take_margin();
    return take<g::seq<g::star<AnyComment, g::whites>, g::not_at<g::one<'{'>>, g::line_of_play>>();
  }

  // The head

  /// Takes items for as long as there are any, and returns whether there were. A second Game starts
  /// another game, and takes with it the items that stand directly above it.
  bool take_head(bool (GameScanner::*take_item)()) {
    const size_t first = parts_.size();
    bool has_game = false;
    std::optional<Checkpoint> last_block;
    for (;;) {
      const Checkpoint before = checkpoint();
      if (!attempt([&] { return (this->*take_item)(); })) return parts_.size() > first;
      const Part& item = parts_.back();
      if (has_game && item.text.data() != end_of(g::matched<NextLine>(before.rest)))
        last_block = before;
      const bool lost_its_bracket = item.form == Form::kgn && !item.text.starts_with('[');
      if (item.tag->id != TagId::game || lost_its_bracket) continue;
      if (std::exchange(has_game, true)) {
        go_back(last_block.value_or(before));
        return true;
      }
    }
  }

  bool take_tag() {
    bool follows_comment = false;
    while (take_blanks_and_stamps() && take_remark()) follows_comment = true;
    const auto found = follows_comment && !at<g::tag_start>() ? std::nullopt : tag_at(rest_);
    return found && take_part({found->text, Form::kgn, found->tag});
  }

  /// Takes all that may stand between two headings.
  bool take_sheet_remarks() {
    while (take<g::whites>() && (take_remark() || take_aside() || take_stamp())) {
    }
    return true;
  }

  bool take_heading() { return take_sheet_remarks() && take_line(LineKind::heading); }
  bool take_headings() {
    return line().kind == LineKind::heading && take_head(&GameScanner::take_heading);
  }

  void take_sheet_head() {
    take_head(&GameScanner::take_heading);
    if (!play_follows()) return;
    while (attempt([&] { return take<g::whites>() && take_aside(); })) {
    }
  }

  /// Whether a part from `first` on is this heading, with a value unless it is the Game.
  bool has_heading(size_t first, TagId id) const {
    return std::ranges::any_of(std::span(parts_).subspan(first), [&](const Part& part) {
      return part.tag && part.tag->id == id && (id == TagId::game || !part.tag->text.empty());
    });
  }

  LineKind kind_after_remarks() {
    return peek([&] {
      take_sheet_remarks();
      return line().kind;
    });
  }

  bool play_follows() { return kind_after_remarks() > LineKind::table_header; }

  /// Headings under tags belong with them, unless they name a game again.
  bool headings_join_tags() {
    const size_t first = parts_.size();
    return peek([&] {
      return take_blanks_and_stamps() && take_headings() && !has_heading(first, TagId::game) &&
             play_follows();
    });
  }

  // The moves

  /// Takes the chatter and the prose on the lines that follow. Prose stays in the movetext, where
  /// it is reported.
  bool take_talk() {
    const char* before = rest_.data();
    while (attempt([&] {
      if (take<g::whites>() && take_chatter()) return true;
      const SheetLine next = line();
      if (next.kind == LineKind::prose) rest_.remove_prefix(next.text.size());
      return next.kind == LineKind::prose;
    })) {
    }
    return rest_.data() != before;
  }

  /// Whether only talk, which will be its title, stands before the next game's head.
  bool next_game_follows() {
    return peek([&] {
      take_talk();
      take<g::whites>();
      if (starts_table(rest_) || is_separator_line(rest_)) return true;
      const SheetLine next = classify_line(after_stamp(rest_));
      return next.kind == LineKind::tag || (next.kind == LineKind::heading && !next.is_footer());
    });
  }

  /// Takes a comment among moves. One that is left open ends at the next game. A sheet's headings
  /// end it only in another sheet, since in KGN a comment may quote a whole sheet.
  bool take_comment() {
    if (!rest_.starts_with('{')) return take<g::line_comment>();
    size_t depth = 0;
    size_t at = 0;
    for (; at != SourceText::npos; at = rest_.find_first_of("{}\n", at + 1)) {
      const SourceText next = rest_.substr(at + 1);
      if (rest_[at] == '{') ++depth;
      if (rest_[at] == '}' && --depth == 0) {
        ++at;
        break;
      }
      if (rest_[at] == '\n' &&
          (g::starts_with<g::next_games_tags>(next) || (is_sheet_ && starts_next_sheet(next))))
        break;
    }
    rest_.remove_prefix(std::min(at, rest_.size()));
    return true;
  }

  bool take_line_break() {
    if (!rest_.starts_with('\n') || next_game_follows() ||
        peek([&] { return take_closing_line(); }))
      return false;
    if (!take_talk() && take_blanks_and_stamps() && !take<g::percent_comment>())
      take_line(LineKind::moves_label);
    return true;
  }

  void take_moves() {
    while (take_comment() || take<g::open_text>() || take_line_break()) {
    }
  }

  // The ending

  bool take_footer() {
    return attempt([&] {
      while (take<g::whites>() && take_chatter()) {
      }
      return take_blanks_and_stamps() && line().is_footer() && take_line(LineKind::heading);
    });
  }

  bool take_result_words() {
    return attempt([&] { return take_blanks_and_stamps() && take_line(LineKind::result_words); });
  }

  bool take_closing_line() { return at<LineIsOver>() && (take_footer() || take_result_words()); }

  /// Takes what may follow a result. Words count only on the very next line.
  bool take_afterword() {
    const bool on_new_line = at<LineIsOver>();
    if (on_new_line &&
        (take_footer() || (at<g::seq<NextLine, g::not_at<g::white>>>() && take_result_words())))
      return true;
    return attempt([&] {
      return take_blanks_and_stamps() &&
             ((on_new_line && take<g::percent_comment>()) || take_comment());
    });
  }

  bool take_ending() {
    if (!take_closing_line() && !take<g::closing_result>()) return false;
    while (take_afterword()) {
    }
    return true;
  }

  /// After a result, the game goes on only with more text on that line, or with a line of play that
  /// has no turn number. The replayer then reports it.
  bool moves_go_on() {
    const bool on_new_line = at<g::seq<g::star<g::sor<g::gap, g::one<'\r'>>>, g::one<'\n'>>>();
    if (on_new_line && next_game_follows()) return false;
    return peek([&] {
      take_blanks_and_stamps();
      if (at<g::sor<g::eof, g::tag_start, g::in_plain_text<g::turn_number>>>()) return false;
      return !on_new_line || (!at<g::in_plain_text<g::numbered_turn>>() && at<g::line_of_play>());
    });
  }

  const char* start_;
  SourceText rest_;
  std::vector<Part> parts_;
  bool is_sheet_ = false;
};

bool is_chess(const GameText& game, const Batch& batch) {
  const auto has_tag = [&](std::string_view name) {
    return std::ranges::any_of(batch.tags_of(game), [&](const TagText& tag) {
      return equal_ignoring_case(tag.name, name);
    });
  };
  return !has_tag("Game") && has_tag("White") && has_tag("Black") &&
         (game.passage_count == 0 ||
          !g::starts_with<g::not_chess>(batch.passages_of(game).front().text));
}

}  // namespace

SourceText leading_title(SourceText text) {
  GameScanner scanner(text);
  scanner.scan_title();
  return scanner.scanned();
}

GameText split_game(SourceText text, Batch& batch) {
  GameScanner scanner(text);
  scanner.scan_game();
  GameText game = scanner.finish(batch);
  assert(!game.whole.empty());
  if (!is_chess(game, batch)) return game;
  return GameText::complaint(game.whole, Code::chess_pgn,
                             "this is chess in PGN, with White and Black tags and no Game tag; "
                             "kavade reads KGN records of its own games");
}

bool starts_game_below_table(SourceText text) {
  text = after_stamp(text);
  return g::starts_with<g::seq<g::tag_start, g::tag>>(text) ||
         (classify_line(text).is_game_heading() && GameScanner(text).starts_sheet());
}

size_t find_next_typed_game(SourceText text) {
  for (size_t at = text.find_first_of("[\n"); at != SourceText::npos;
       at = text.find_first_of("[\n", at + 1)) {
    const SourceText next = text.substr(at + 1);
    if (text[at] == '[' && g::starts_with<g::game_tag_start>(text.substr(at))) return at;
    if (text[at] == '\n' &&
        (g::starts_with<g::next_games_tags>(next) || starts_next_sheet(next) || starts_table(next)))
      return at + 1;
  }
  return SourceText::npos;
}

}  // namespace kavade
