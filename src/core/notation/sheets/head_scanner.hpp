// The part of the scanner that takes a game's head, which is its tags or its headings, and says
// where one head ends and the next begins.

#pragma once

#include "notation/sheets/passed_over.hpp"
#include "notation/sheets/sheet_cursor.hpp"
#include "text/translation.hpp"

namespace kavade::sheet_scanning {

class HeadScanner : public SheetCursor {
 public:
  using SheetCursor::SheetCursor;

  /// Headings start a game if play follows them. They also do if they hold a result, but above a
  /// tag they must then name the game too, and stand apart from the tag.
  bool starts_sheet() {
    const size_t first = parts_.size();
    return line().kind == LineKind::heading && peek([&] {
             owner_ = speaker_;
             take_headings();
             if (only_heads_talk(first)) return false;
             const bool has_result = has_result_heading(first);
             const bool stands_apart =
                 has_game_heading(first) && !at<g::seq<NextLine, g::tag_start>>();
             return play_follows() ||
                    (has_result && (stands_apart || kind_after_remarks() != LineKind::tag));
           });
  }

 protected:
  /// Takes items for as long as there are any, and returns whether there were. A second Game starts
  /// another game, and takes with it the items that stand directly above it. So does a second
  /// heading for a seat or a table, if it follows a result or is in a later message or paragraph.
  bool take_head(bool (HeadScanner::*take_item)()) {
    const size_t first = parts_.size();
    bool has_game = false;
    std::optional<Checkpoint> block;  // Before the last message or paragraph but the first.
    std::optional<Checkpoint> last_block;
    std::vector<Checkpoint> occasion;  // Before each of the last items, if they name the occasion.
    for (;;) {
      const Checkpoint before = checkpoint();
      if (!attempt([&] { return (this->*take_item)(); })) return parts_.size() > first;
      const Part& item = parts_.back();
      const bool starts_block = item.text.data() != end_of(g::matched<NextLine>(before.rest));
      if (starts_block && before.parts > first) block = before;
      if (has_game && starts_block) last_block = before;
      if (block && item.form == Form::headings && says_who_sat(*item.tag) &&
          (has_tag(first, block->parts, item.tag->name) ||
           (starts_block && in_chat() && has_result_heading(first)))) {
        go_back(*block);
        return true;
      }
      if (item.form == Form::headings && says_who_sat(*item.tag) && has_result_heading(first) &&
          has_tag(first, before.parts, item.tag->name)) {
        go_back(occasion.empty() ? before : occasion.front());
        return true;
      }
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
                          bool (HeadScanner::*take_item)()) {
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
                                tr("this {tag} counts for the game above, but could be for the one "
                                   "below; put a blank line between the games",
                                   {{"tag", tag.name}}));
  }

  bool take_tag() {
    bool follows_comment = false;
    while (take_blanks_and_stamps() && take_remark()) follows_comment = true;
    const auto found = follows_comment && !at<g::tag_start>() ? std::nullopt : tag_at(rest_);
    return found && take_part({found->text, Form::kgn, found->tag});
  }

  bool take_tags() { return take_head(&HeadScanner::take_tag); }

  /// Takes all that may stand between two headings.
  bool take_sheet_remarks() {
    while (take<g::whites>() &&
           (take_remark() || take_aside() || set_message_aside() || take_stamp())) {
    }
    return true;
  }

  bool take_heading() { return take_sheet_remarks() && take_line(LineKind::heading); }
  bool take_headings() {
    return line().kind == LineKind::heading && take_head(&HeadScanner::take_heading);
  }

  void take_sheet_head() {
    take_head(&HeadScanner::take_heading);
    if (!play_follows()) return;
    while (attempt([&] { return take<g::whites>() && take_aside(); })) {
    }
  }

  /// Whether the headings from `first` on are only a game's name, and the rest of their message is
  /// a result in words of its own. Such a message is complete, and no later one adds moves to it.
  bool only_heads_talk(size_t first) const {
    if (owner_.empty() || parts_.size() != first + 1 || !has_game_heading(first)) return false;
    bool has_result = false;
    for (SourceText text = message_at(rest_); g::take<g::whites>(text) && !text.empty();) {
      const SheetLine next = classify_line(text, true);
      if (next.kind != LineKind::prose) return false;
      has_result |= could_change_a_result(next.text);
      text.remove_prefix(next.text.size());
    }
    return has_result;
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
      return is_from_another(stamp()) ? LineKind::heading : line().kind;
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
};

}  // namespace kavade::sheet_scanning
