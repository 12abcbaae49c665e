// The base of the scanner in game_scanner.cpp: a place in a typed text, the parts of a game that
// have been taken up to it, and the means to look ahead and go back.
//
// In a chat, a game belongs to the sender who began it. The last section says what becomes of
// anyone else's message.

#pragma once

#include "notation/game_text.hpp"
#include "notation/kgn/loose_forms.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/lines.hpp"
#include "text/translation.hpp"

namespace kavade::sheet_scanning {

namespace g = grammar;
using LineKind = SheetLine::Kind;

/// At most one line break, so that no blank line is passed.
using NextLine = g::seq<g::gaps, g::opt<g::one<'\r'>>, g::opt<g::one<'\n'>>, g::gaps>;
using LineIsOver = g::seq<g::gaps, g::line_break>;
using AnyComment = g::sor<g::comment, g::percent_comment>;

inline bool says_who_sat(const TagText& tag) {
  return names_a_player(tag) || tag.name == "Table" || tag.name == "Board";
}

class SheetCursor {
 public:
  /// `speaker` sent the last message before the text.
  SheetCursor(SourceText text, SourceText speaker, LineMemory& memory)
      : start_(text.data()), rest_(text), speaker_(speaker), memory_(memory) {}

  SourceText speaker() const { return speaker_; }

  SourceText scanned() const { return text_between(start_, rest_.data()); }

 protected:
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

  SheetLine line() const {
    return stamp().text.empty() ? line_at(rest_, in_chat()) : SheetLine{LineKind::other};
  }

  SheetLine line_at(SourceText text, bool is_in_chat) const {
    return memory_.lines[is_in_chat ? 1 : 0].at(text,
                                                [&] { return classify_line(text, is_in_chat); });
  }
  Stamp stamp() const {
    return memory_.stamps.at(rest_, [&] { return stamp_at(rest_); });
  }
  SourceText message() const {
    return memory_.messages.at(rest_, [&] { return message_at(rest_); });
  }
  SourceText chatter() const {
    if (is_talk_after_result()) return message();
    if (stamp().text.empty() || line_at(without_stamp(), true).kind < LineKind::prose) return {};
    return memory_.chatter.at(rest_, [&] { return chatter_at(rest_); });
  }

  SourceText without_stamp() const {
    SourceText text = rest_.substr(stamp().text.size());
    g::take<g::gaps>(text);
    return text;
  }
  bool is_at_table() const {
    return memory_.tables.at(rest_, [&] { return starts_table(rest_); });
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
    const Stamp sent = stamp();
    Part part{sent.text, Form::chat};
    if (is_from_another(sent)) {
      if (other_message() != OtherMessage::joins) return false;
      if (!std::ranges::any_of(parts_,
                               [](const Part& earlier) { return earlier.doubt.has_value(); }))
        part.doubt = other_sender_doubt(
            translatable("this message is from {sender}, but {owner} began the game above, and its "
                         "moves are read as part of that game"));
    }
    if (!sent.sender.empty()) speaker_ = sent.sender;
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
    const Stamp sent = stamp();
    if (is_from_another(sent) && other_message() != OtherMessage::chatter) return false;
    const SourceText text = is_from_another(sent) ? message() : chatter();
    if (!text.empty() && !sent.sender.empty()) speaker_ = sent.sender;
    return take_part({text, Form::chat, {}, Passage{Passage::Kind::aside, trim(text)}});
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

  // Other senders' messages

  enum class OtherMessage : uint8_t {
    next_game,  ///< It starts a game of its own.
    joins,      ///< It has moves, and players may be sending theirs in turn.
    set_aside,  ///< It has a result, a ruling or moves that must not decide this game.
    chatter,
  };

  bool is_from_another(const Stamp& sent) const {
    return !owner_.empty() && !sent.sender.empty() && sent.sender != owner_;
  }

  /// The message that starts here, if it is one line that could be moves, and has no turn number
  /// and no result.
  SourceText loose_play() const {
    if (stamp().text.empty() || line_at(without_stamp(), true).kind < LineKind::play) return {};
    const SourceText text = trim(after_stamp(message()));
    using Play = g::seq<g::not_at<g::sor<g::numbered_turn, g::result, g::colon_result>>,
                        g::sor<g::line_of_play, g::seq<g::digits, g::eof>>>;
    return text.find_first_of("\n{;") == SourceText::npos &&
                   g::starts_with<g::in_plain_text<Play>>(text)
               ? text
               : SourceText{};
  }

  /// Whether that is a bare number, a mention, or has words in an Indian script.
  bool only_opens_like_play() const {
    using Word = g::rep<2, g::utf8::range<0x900, 0xDFF>>;
    using Talk = g::sor<g::seq<g::opt<g::one<'@'>>, g::digits, g::eof>, g::until<Word>>;
    const SourceText text = loose_play();
    return !text.empty() && g::starts_with<g::in_plain_text<Talk>>(text);
  }

  /// Once a game has its result, such a message is no more of it. Nor is anyone else's loose play,
  /// if a heading gave the result.
  bool is_talk_after_result() const {
    const auto gives_result = [](const Part& part) {
      return part.tag && is_about_ending(*part.tag) && !part.tag->text.empty() &&
             part.tag->text != "*";
    };
    if (loose_play().empty()) return false;
    if (has_ended_) return only_opens_like_play();
    return (is_from_another(stamp()) || only_opens_like_play()) &&
           std::ranges::any_of(parts_, gives_result);
  }

  /// Says what becomes of the message that starts here.
  OtherMessage other_message() const {
    if (is_talk_after_result()) return OtherMessage::chatter;
    bool has_moves = false;
    bool has_ending = false;

    for (SourceText text = after_stamp(message()); g::take<g::whites>(text) && !text.empty();
         text.remove_prefix(std::min(text.find('\n'), text.size()))) {
      const SheetLine next = line_at(text_between(text.data(), end_of(rest_)), true);
      const bool names_game =
          next.is_game_heading() || (next.kind == LineKind::heading && says_who_sat(next.tag));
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
    return has_ending || has_ended_ ? OtherMessage::set_aside : OtherMessage::joins;
  }

  Finding other_sender_doubt(std::string_view wording) const {
    return doubt(
        Code::other_sender, after_stamp(message()),
        tr(wording, {{"sender", in_quotes(stamp().sender)}, {"owner", in_quotes(owner_)}}));
  }

  /// The message stays in the game as a comment.
  bool set_message_aside() {
    const Stamp sent = stamp();
    if (!is_from_another(sent) || other_message() != OtherMessage::set_aside) return false;
    const SourceText text = message();
    Part part{text,
              Form::chat,
              {},
              Passage{Passage::Kind::comment, trim(text)},
              other_sender_doubt(translatable("this message is from {sender}, but {owner} began "
                                              "the game above, and so it does not count"))};
    speaker_ = sent.sender;
    return take_part(part);
  }

  bool take_others_message() {
    return !owner_.empty() && attempt([&] {
      while (take<g::whites>() && take_chatter()) {
      }
      return set_message_aside();
    });
  }

  const char* start_;
  SourceText rest_;
  SourceText speaker_;  ///< The sender of the message that is being read.
  SourceText owner_;    ///< The sender who began the game.
  bool has_ended_ = false;
  std::vector<Part> parts_;

 private:
  LineMemory& memory_;
};

}  // namespace kavade::sheet_scanning
