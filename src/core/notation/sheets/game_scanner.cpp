// The scanner goes through four states, each with a section below:
//
//   title    whatever stands above a game
//   head     tags or headings, with comments and chatter among them
//   moves    movetext, up to a result or the next game's head
//   ending   the result, and any footers and comments under it; more moves may follow
//
// It notes each part that is not movetext. Whatever lies between two parts is movetext.
//
// In a chat, a game belongs to the sender who began it. The last section says what becomes of
// anyone else's message.

#include "notation/sheets/game_scanner.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "notation/kgn/loose_forms.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/lines.hpp"
#include "notation/sheets/passed_over.hpp"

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
  text = after_stamp(text);
  if (!starts_game_heading(text)) return false;
  const SheetLine first = classify_line(text, true);
  text = text_between(end_of(first.text), end_of(text));
  return g::take<NextLine>(text) && classify_line(text, true).kind == LineKind::heading;
}

class GameScanner {
 public:
  /// The chat's state must outlive the scanner.
  GameScanner(SourceText text, const ChatState& chat)
      : chat_(chat), start_(text.data()), rest_(text), speaker_(chat.speaker) {}

  SourceText speaker() const { return speaker_; }

  SourceText scanned() const { return text_between(start_, rest_.data()); }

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
    doubt_last_footers();
    take<g::whites>();
  }

  /// Headings start a game if play follows them. They also do if they hold a result, but above a
  /// tag they must then name the game too, and stand apart from the tag.
  bool starts_sheet() {
    const size_t first = parts_.size();
    return line().kind == LineKind::heading && peek([&] {
             owner_ = speaker_;
             take_headings();
             const bool has_result = has_result_heading(first);
             const bool stands_apart =
                 has_game_heading(first) && !at<g::seq<NextLine, g::tag_start>>();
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
      if (part.doubt) game.doubts.push_back(*part.doubt);
    }
    add_movetext_up_to(rest_.data());
    batch.end_game(game);
    game.whole = game.body = scanned();
    if (in_chat()) game.form = Form::chat;
    return game;
  }

  /// How the chat stands after this game.
  ChatState chat_after() const {
    constexpr size_t max_senders = 1000;
    ChatState chat{std::string(speaker_), chat_.open_games};
    if (owner_.empty() || has_ended_ || has_result_heading(0) ||
        chat.open_games.size() >= max_senders)
      return chat;
    std::vector<std::string> players;
    for (const Part& part : parts_) {
      if (part.tag && names_a_player(*part.tag) && players.size() < max_seats)
        players.push_back(in_quotes(part.tag->value()));
    }
    chat.open_games[std::string(owner_)] =
        players.empty() ? "with no players named" : join(players, " v ");
    return chat;
  }

 private:
  using Form = GameText::Form;

  /// Text of the game that is not movetext, and what it adds to the game.
  struct Part {
    SourceText text;
    Form form = Form::kgn;
    std::optional<TagText> tag{};
    std::optional<Passage> passage{};
    std::optional<Finding> doubt{};
  };

  /// A point that the scanner can go back to.
  struct Checkpoint {
    SourceText rest;
    size_t parts;
    SourceText speaker;
    SourceText owner;
  };

  Checkpoint checkpoint() const { return {rest_, parts_.size(), speaker_, owner_}; }

  void go_back(Checkpoint to) {
    rest_ = to.rest;
    parts_.resize(to.parts);
    speaker_ = to.speaker;
    owner_ = to.owner;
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

  bool in_chat() const { return !speaker_.empty(); }

  static Finding doubt(Code code, SourceText place, std::string message) {
    return {.code = code, .span = trim(place), .message = std::move(message), .is_doubt = true};
  }

  SheetLine line() const { return line_at(rest_, in_chat()); }

  /// Looking ahead asks about one line several times running, so the last answer is kept.
  SheetLine line_at(SourceText text, bool is_in_chat) const {
    if (const std::pair question(text.data(), is_in_chat);
        std::exchange(last_question_, question) != question)
      last_answer_ = classify_line(text, is_in_chat);
    return last_answer_;
  }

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

  /// Another sender's stamp is taken only if their moves go on with this game.
  bool take_stamp() {
    const Stamp stamp = stamp_at(rest_);
    Part part{stamp.text, Form::chat};
    if (is_from_another(stamp)) {
      if (other_message() != OtherMessage::joins) return false;
      if (!std::ranges::any_of(parts_,
                               [](const Part& earlier) { return earlier.doubt.has_value(); }))
        part.doubt = other_sender_doubt("its moves are read as part of that game");
    }
    if (!stamp.sender.empty()) speaker_ = stamp.sender;
    return take_part(part);
  }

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
    const Stamp stamp = stamp_at(rest_);
    if (is_from_another(stamp) && other_message() != OtherMessage::chatter) return false;
    const SourceText message = is_from_another(stamp) ? message_at(rest_) : chatter_at(rest_);
    if (!message.empty() && !stamp.sender.empty()) speaker_ = stamp.sender;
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
    std::vector<Checkpoint> occasion;  // Before each of the last items, if they name the occasion.
    for (;;) {
      const Checkpoint before = checkpoint();
      if (!attempt([&] { return (this->*take_item)(); })) return parts_.size() > first;
      const Part& item = parts_.back();
      if (has_game && item.text.data() != end_of(g::matched<NextLine>(before.rest)))
        last_block = before;
      const bool lost_its_bracket = item.form == Form::kgn && !item.text.starts_with('[');
      if (item.tag->id == TagId::game && !lost_its_bracket && std::exchange(has_game, true)) {
        if (last_block || occasion.empty()) {
          go_back(last_block.value_or(before));
        } else {
          share_out_occasion(first, occasion, before, take_item);
        }
        return true;
      }
      if (!names_occasion(*item.tag)) occasion.clear();
      if (names_occasion(*item.tag)) occasion.push_back(before);
    }
  }

  static bool names_occasion(const TagText& tag) {
    return (tag.id >= TagId::event && tag.id <= TagId::round) || tag.name == "Table" ||
           tag.name == "Board";
  }

  bool has_tag(size_t first, size_t end, std::string_view name) const {
    return std::any_of(parts_.begin() + first, parts_.begin() + end, [&](const Part& part) {
      return part.tag && equal_ignoring_case(part.tag->name, name);
    });
  }

  /// An Event or a Round stands between two games, with no blank line to say whose it is. One that
  /// this game has already is the next game's, and one that the next game has too is this one's.
  void share_out_occasion(size_t first, const std::vector<Checkpoint>& items, Checkpoint end,
                          bool (GameScanner::*take_item)()) {
    const auto tag_after = [&](Checkpoint item) {
      return *std::find_if(parts_.begin() + item.parts, parts_.end(), [](const Part& part) {
                return part.tag.has_value();
              })->tag;
    };
    for (const Checkpoint& item : items) {
      if (has_tag(first, item.parts, tag_after(item).name)) return go_back(item);
    }
    const TagText tag = tag_after(items.front());
    while ((this->*take_item)() && parts_.back().tag->id != TagId::game) {
    }
    const bool is_settled = has_tag(end.parts, parts_.size(), tag.name);
    go_back(end);
    if (is_settled) return;
    parts_.back().doubt = doubt(Code::between_games, tag.place,
                                fmt::format("this {} counts for the game above, but could be for "
                                            "the one below; put a blank line between the games",
                                            tag.name));
  }

  bool take_tag() {
    bool follows_comment = false;
    while (take_blanks_and_stamps() && take_remark()) follows_comment = true;
    const auto found = follows_comment && !at<g::tag_start>() ? std::nullopt : tag_at(rest_);
    return found && take_part({found->text, Form::kgn, found->tag});
  }

  /// Takes all that may stand between two headings.
  bool take_sheet_remarks() {
    while (take<g::whites>() &&
           (take_remark() || take_aside() || set_message_aside() || take_stamp())) {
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

  bool has_game_heading(size_t first) const {
    return has_tag(first, parts_.size(), name_of(TagId::game));
  }

  /// Whether a part from `first` on is a Result, a Ruling or a Winner that has a value.
  bool has_result_heading(size_t first) const {
    return std::any_of(parts_.begin() + first, parts_.end(), [](const Part& part) {
      return part.tag && is_about_ending(*part.tag) && part.tag->id != TagId::termination &&
             part.tag->id != TagId::absent && !part.tag->text.empty();
    });
  }

  LineKind kind_after_remarks() {
    return peek([&] {
      take_sheet_remarks();
      return is_from_another(stamp_at(rest_)) ? LineKind::heading : line().kind;
    });
  }

  bool play_follows() { return kind_after_remarks() > LineKind::table_header; }

  /// Headings under tags belong with them, unless they name a game again.
  bool headings_join_tags() {
    const size_t first = parts_.size();
    return peek([&] {
      return take_blanks_and_stamps() && take_headings() && !has_game_heading(first) &&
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
      if (is_from_another(stamp_at(rest_))) return other_message() == OtherMessage::next_game;
      if (starts_table(rest_) || is_separator_line(rest_)) return true;
      const SheetLine next =
          line_at(after_stamp(rest_), in_chat() || !stamp_at(rest_).text.empty());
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
    const size_t first = parts_.size();
    if (!take_closing_line() && !take<g::closing_result>()) return false;
    if (!std::exchange(has_ended_, true)) doubt_late_result(first);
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
      if (is_from_another(stamp_at(rest_)) ||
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
                  fmt::format("this {} counts for the game above, but could be for the one below; "
                              "put it directly under its game's moves, or under its Game line",
                              tag.name));
      }
      return;
    }
  }

  // Other senders' messages

  enum class OtherMessage : uint8_t {
    next_game,  ///< It starts a game of its own.
    joins,      ///< It has moves, and players may be sending theirs in turn.
    set_aside,  ///< It has a result, a ruling or moves that must not decide this game.
    chatter,
  };

  bool is_from_another(const Stamp& stamp) const {
    return !owner_.empty() && !stamp.sender.empty() && stamp.sender != owner_;
  }

  /// Says what becomes of the message that starts here.
  OtherMessage other_message() const {
    bool has_moves = false;
    bool has_ending = false;

    for (SourceText text = after_stamp(message_at(rest_));
         g::take<g::whites>(text) && !text.empty();
         text.remove_prefix(std::min(text.find('\n'), text.size()))) {
      const SheetLine next = classify_line(text, true);
      const bool names_game =
          next.is_game_heading() || (next.kind == LineKind::heading && names_a_player(next.tag));
      if (names_game || next.kind == LineKind::tag || next.kind == LineKind::table_header)
        return OtherMessage::next_game;
      if (has_ended_ && !has_moves && g::starts_with<g::in_plain_text<g::first_turn>>(text))
        return OtherMessage::next_game;
      const bool is_result = g::starts_with<g::in_plain_text<g::lone_result>>(text);
      has_ending |=
          next.is_footer() || (!has_moves && (next.kind == LineKind::result_words || is_result));
      has_moves |= next.kind == LineKind::play &&
                   g::starts_with<g::in_plain_text<g::sor<g::alnum, g::dash>>>(text) && !is_result;
    }
    if (!has_moves && !has_ending) return OtherMessage::chatter;
    return has_ending || has_ended_ || open_game_of(stamp_at(rest_).sender) != nullptr
               ? OtherMessage::set_aside
               : OtherMessage::joins;
  }

  const std::string* open_game_of(SourceText sender) const {
    const auto found = chat_.open_games.find(sender);
    return found != chat_.open_games.end() ? &found->second : nullptr;
  }

  Finding other_sender_doubt(std::string_view outcome) const {
    const SourceText sender = stamp_at(rest_).sender;
    const SourceText words = after_stamp(message_at(rest_));
    const std::string* own = open_game_of(sender);
    return doubt(
        Code::other_sender, words,
        fmt::format("this message is from {}, but {} began the game above, and {}{}",
                    in_quotes(sender), in_quotes(owner_), outcome,
                    own != nullptr
                        ? fmt::format("; it may be for the sender's own open game, {}", *own)
                        : ""));
  }

  /// The message stays in the game as a comment.
  bool set_message_aside() {
    const Stamp stamp = stamp_at(rest_);
    if (!is_from_another(stamp) || other_message() != OtherMessage::set_aside) return false;
    const SourceText message = message_at(rest_);
    Part part{message,
              Form::chat,
              {},
              Passage{Passage::Kind::comment, trim(message)},
              other_sender_doubt("so it does not count")};
    speaker_ = stamp.sender;
    return take_part(part);
  }

  bool take_others_message() {
    return !owner_.empty() && attempt([&] {
      while (take<g::whites>() && take_chatter()) {
      }
      return set_message_aside();
    });
  }

  /// A result in a message of its own could be for an earlier game that the sender left open.
  void doubt_late_result(size_t first_part) {
    const std::string* earlier = open_game_of(owner_);
    if (earlier == nullptr || parts_.size() < first_part + 2 ||
        parts_[parts_.size() - 2].form != Form::chat)
      return;
    parts_.back().doubt = doubt(Code::between_games, parts_.back().text,
                                fmt::format("this result counts for the game above, but could be "
                                            "for the sender's earlier open game, {}",
                                            *earlier));
  }

  const ChatState& chat_;
  const char* start_;
  SourceText rest_;
  SourceText speaker_;  ///< The sender of the message that is being read.
  SourceText owner_;    ///< The sender who began the game.
  bool has_ended_ = false;
  std::vector<Part> parts_;
  bool is_sheet_ = false;
  mutable std::pair<const char*, bool> last_question_{};
  mutable SheetLine last_answer_{LineKind::end_of_text};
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

SourceText leading_title(SourceText text, ChatState& chat) {
  GameScanner scanner(text, chat);
  scanner.scan_title();
  chat.speaker = std::string(scanner.speaker());
  return scanner.scanned();
}

GameText split_game(SourceText text, Batch& batch, ChatState& chat) {
  GameScanner scanner(text, chat);
  scanner.scan_game();
  GameText game = scanner.finish(batch);
  if (game.form == GameText::Form::chat) doubt_result_for_other_table(game, batch);
  chat = scanner.chat_after();
  assert(!game.whole.empty());
  if (!is_chess(game, batch)) return game;
  return GameText::complaint(game.whole, Code::chess_pgn,
                             "this is chess in PGN, with White and Black tags and no Game tag; "
                             "kavade reads KGN records of its own games");
}

bool starts_game_below_table(SourceText text) {
  text = after_stamp(text);
  return g::starts_with<g::seq<g::tag_start, g::tag>>(text) ||
         (starts_game_heading(text) && GameScanner(text, {}).starts_sheet());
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
