// The scanner goes through four states:
//
//   title    whatever stands above a game
//   head     tags or headings, which head_scanner.hpp takes
//   moves    movetext, up to a result or the next game's head
//   ending   the result, and any footers and comments under it; more moves may follow
//
// It notes each part that is not movetext. Whatever lies between two parts is movetext.

#include "notation/sheets/game_scanner.hpp"

#include <algorithm>

#include "notation/sheets/cells.hpp"
#include "notation/sheets/head_scanner.hpp"
#include "notation/sheets/passed_over.hpp"
#include "text/translation.hpp"

namespace kavade {
namespace {

using namespace sheet_scanning;

/// Whether a Game heading starts this line, and another heading the next.
bool starts_next_sheet(SourceText text) {
  g::take<g::gaps>(text);
  text = after_stamp(text);
  if (!starts_game_heading(text)) return false;
  const SheetLine first = classify_line(text, true);
  text = text_between(end_of(first.text), end_of(text));
  return g::take<NextLine>(text) && classify_line(text, true).kind == LineKind::heading;
}

class GameScanner : public HeadScanner {
 public:
  using HeadScanner::HeadScanner;

  void scan_title() {
    if (starts_game() || peek([&] { return take_opening_comments_and_play(); })) return;
    while (!starts_game() && take<AnyComment>()) take<g::whites>();
    while (!rest_.empty() && !starts_game()) {
      take_margin();
      owner_ = speaker_;
      if (!take_headings()) take<g::star<g::not_at<g::tag_start>, g::in_line>>();
      owner_ = {};
      take<g::whites>();
    }
  }

  void scan_game() {
    take_margin();
    owner_ = speaker_;
    if (at<g::tag_start>()) {
      take_tags();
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
    // Left for the next game's title, it would open a game of its own.
    while (attempt([&] { return take<g::whites>() && is_talk_after_result() && take_chatter(); })) {
    }
    doubt_last_footers();
    take<g::whites>();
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
      if (part.doubt) game.doubts.push_back(*part.doubt);
    }
    add_movetext_up_to(rest_.data());
    batch.end_game(game);
    game.whole = game.body = scanned();
    if (in_chat()) game.form = Form::chat;
    return game;
  }

 private:
  // The title

  bool starts_game() {
    return is_at_table() || peek([&] {
             take_margin();
             return at<g::sor<g::tag_start, g::in_plain_text<g::numbered_turn>>>() ||
                    starts_sheet();
           });
  }

  /// A game may have no head at all, and open with comments or moves.
  bool take_opening_comments_and_play() {
    if (only_opens_like_play()) return false;
    take_margin();
    return take<g::seq<g::star<AnyComment, g::whites>, g::not_at<g::one<'{'>>, g::line_of_play>>();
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

  /// Among the moves of KGN, two lines with `;` comments can look like the top of a table.
  bool table_follows() const {
    return is_at_table() && (is_sheet_ || has_ended_ || !starts_two_lines_of_kgn(rest_));
  }

  /// Whether only talk, which will be its title, stands before the next game's head.
  bool next_game_follows() {
    return peek([&] {
      take_talk();
      take<g::whites>();
      if (is_from_another(stamp())) return other_message() == OtherMessage::next_game;
      if (table_follows() || is_separator_line(rest_)) return true;
      const SheetLine next = line_at(without_stamp(), in_chat() || !stamp().text.empty());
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
    if (rest_.starts_with('\n') && take_others_message()) return true;
    if (!rest_.starts_with('\n') || next_game_follows() ||
        peek([&] { return take_closing_line(); }))
      return false;
    if (!take_talk() && take_blanks_and_stamps() && !take<g::percent_comment>())
      take_line(LineKind::moves_label);
    return true;
  }

  void take_moves() {
    while (take_comment() || take<g::open_text>() || take_edited_mark() || take_line_break()) {
    }
  }

  /// Outside a chat, the mark stays in the movetext.
  bool take_edited_mark() {
    return in_chat() ? take_part({g::matched<g::edited_mark>(rest_)}) : take<g::edited_mark>();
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
    if (in_chat() && take_edited_mark()) return true;
    const bool on_new_line = at<LineIsOver>();
    if (on_new_line && (take_others_message() || take_footer() ||
                        (at<g::seq<NextLine, g::not_at<g::white>>>() && take_result_words())))
      return true;
    return attempt([&] {
      return take_blanks_and_stamps() &&
             ((on_new_line && take<g::percent_comment>()) || take_comment());
    });
  }

  bool take_ending() {
    if (!take_closing_line() && !take<g::closing_result>()) return false;
    has_ended_ = true;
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
      if (take<g::whites>() && is_talk_after_result()) return false;
      take_blanks_and_stamps();
      if (is_from_another(stamp()) ||
          at<g::sor<g::eof, g::tag_start, g::in_plain_text<g::turn_number>>>())
        return false;
      return !on_new_line || (!at<g::in_plain_text<g::numbered_turn>>() && at<g::line_of_play>());
    });
  }

  /// Footers that are set off from their game, and stand as near to the next, could be for either.
  void doubt_last_footers() {
    const auto is_footer = [](const Part& part) {
      return part.form == Form::headings && is_about_ending(*part.tag);
    };
    const auto has_blank_line = [](SourceText text) {
      return g::starts_with<g::until<g::seq<g::one<'\n'>, LineIsOver>>>(text);
    };
    if (parts_.empty() || end_of(parts_.back().text) < end_of(trim(scanned()))) return;
    for (size_t at = parts_.size() - 1; at > 0 && is_footer(parts_[at]); --at) {
      const SourceText above = trim(text_between(start_, parts_[at].text.data()));
      const bool starts_message = parts_[at - 1].form == Form::chat &&
                                  end_of(parts_[at - 1].text) >= end_of(above) &&
                                  !parts_[at - 1].passage;
      if (!starts_message && !has_blank_line(text_between(end_of(above), parts_[at].text.data())))
        continue;
      const TagText tag = *parts_[at].tag;
      const bool is_nearer_next = peek([&] {
        return take<NextLine>() &&
               (line().kind == LineKind::heading || line().kind == LineKind::tag);
      });
      const bool stands_alone =
          !in_chat() && is_a_decision(tag) && !has_blank_line(above) && next_game_follows();
      // A desk often sends the Result last. If it was for the game below, that one will lack a
      // result.
      const bool is_usual = in_chat() && tag.id == TagId::result;
      if ((is_nearer_next && !is_usual) || stands_alone) {
        parts_[at].doubt =
            doubt(Code::between_games, parts_[at].text,
                  tr("this {tag} counts for the game above, but could be for the one below; put it "
                     "directly under its game's moves, or under its Game line",
                     {{"tag", tag.name}}));
      }
      return;
    }
  }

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

SourceText leading_title(SourceText text, std::string& speaker, LineMemory& memory) {
  GameScanner scanner(text, speaker, memory);
  scanner.scan_title();
  speaker = std::string(scanner.speaker());
  return scanner.scanned();
}

GameText split_game(SourceText text, Batch& batch, std::string& speaker, LineMemory& memory) {
  GameScanner scanner(text, speaker, memory);
  scanner.scan_game();
  GameText game = scanner.finish(batch);
  if (game.form == GameText::Form::chat) doubt_result_for_other_table(game, batch);
  speaker = std::string(scanner.speaker());
  assert(!game.whole.empty());
  if (!is_chess(game, batch)) return game;
  return GameText::complaint(game.whole, Code::chess_pgn,
                             tr("this is chess in PGN, with White and Black tags and no Game tag; "
                                "kavade reads KGN records of its own games"));
}

bool starts_game_below_table(SourceText text) {
  text = after_stamp(text);
  if (g::starts_with<g::seq<g::tag_start, g::tag>>(text)) return true;
  if (!starts_game_heading(text)) return false;
  LineMemory memory;
  return GameScanner(text, {}, memory).starts_sheet();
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
