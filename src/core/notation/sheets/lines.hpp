// The first step of the importer: it says what one line of a typed sheet is, by the look of it.
// game_scanner.hpp then groups the lines into games. To read a new form of line, give it a kind
// here, and a place there.
//
// Each function is given all the text from some point on, and looks only a bounded way along it,
// since a whole file may be one line. What it returns is a view of that text, and so a position.

#pragma once

#include <algorithm>
#include <array>

#include "notation/sheets/chat.hpp"
#include "record/tags.hpp"

namespace kavade {

/// Whether it is a Result, a Termination, a Ruling, an Appeal, an Absent or a Winner.
inline bool is_about_ending(const TagText& tag) {
  return (tag.id >= TagId::result && tag.id <= TagId::absent) || tag.name == winner_tag;
}

struct SheetLine {
  /// A line that fits several kinds has the first of them.
  enum class Kind : uint8_t {
    end_of_text,

    tag,      ///< It starts with a tag in brackets.
    heading,  ///< "Green: North club", or the name of a game.
    table_header,
    moves_label,   ///< "Moves:"
    result_words,  ///< "Green wins"
    play,
    prose,
    other,
  };

  Kind kind = Kind::end_of_text;
  SourceText text{};  ///< The extent of a heading, a label, a result in words or prose.
  TagText tag{};      ///< What a heading says.

  /// Whether it is a heading that may stand under a game's moves.
  bool is_footer() const { return kind == Kind::heading && is_about_ending(tag); }
  bool is_game_heading() const { return kind == Kind::heading && tag.id == TagId::game; }
};

/// Classifies the line that the text starts with, from after any stamp.
SheetLine classify_line(SourceText text, bool in_chat);

/// The same as `classify_line(text, true).is_game_heading()`, but quicker.
bool starts_game_heading(SourceText text);

/// Reads a tag in brackets, even a damaged one. The line's `text` is only that tag.
std::optional<SheetLine> tag_at(SourceText text);

/// A chat message that is no part of a game, with its stamp. Empty if the text starts otherwise.
SourceText chatter_at(SourceText text);

/// Whether a line asks something, as "Who won" does.
bool is_question(std::string_view line);

/// Looking ahead asks the same of one place many times over, so the last few answers are kept.
template <class Answer>
class RecentAnswers {
 public:
  Answer at(SourceText text, const auto& work_out) {
    const auto found = std::ranges::find(places_, text.data());
    if (found != places_.end()) return answers_[found - places_.begin()];
    next_ = (next_ + 1) % places_.size();
    places_[next_] = text.data();
    return answers_[next_] = work_out();
  }

 private:
  std::array<const char*, 16> places_{};
  std::array<Answer, 16> answers_{};
  size_t next_ = 0;
};

/// What has been found out about places in one batch's text.
struct LineMemory {
  std::array<RecentAnswers<SheetLine>, 2> lines;  ///< Outside a chat, and in one.
  RecentAnswers<Stamp> stamps;
  RecentAnswers<SourceText> messages, chatter;
  RecentAnswers<bool> tables;
};

}  // namespace kavade
