// From a JSON game's actions to the replayer.

#include "grammar/matching.hpp"
#include "grammar/moves.hpp"
#include "notation/json_game.hpp"
#include "notation/token_reader.hpp"

namespace kavade {

class JsonGame::Feeder {
 public:
  Feeder(const JsonDocument& document, const State& start, GameVisitor& visitor)
      : document_(document), start_(start), visitor_(visitor) {}

  void feed_game() {
    feed_comments(document_.member(0, "comments"), false);
    feed_line(document_.member(0, "actions").value_or(0));
  }

 private:
  struct Members {
    Value played = 0;
    bool is_throw = false;
    std::optional<Value> comments_before{};
    std::optional<Value> marks{};
    std::optional<Value> comments{};
    std::optional<Value> variations{};
  };

  Members members_of(Value action) const {
    Members members;
    document_.for_each(action, [&](Value member) {
      const std::string_view key = document_.key(member);
      if (document_.type(member) == Type::null) return;
      if (key == "throw" || key == "move") members.played = member;
      if (key == "throw") members.is_throw = true;
      if (key == "comments_before") members.comments_before = member;
      if (key == "marks") members.marks = member;
      if (key == "comments") members.comments = member;
      if (key == "variations") members.variations = member;
    });
    return members;
  }

  template <class Visit>
  void for_each_in(std::optional<Value> list, Visit visit) {
    if (list) document_.for_each(*list, visit);
  }

  void feed_comments(std::optional<Value> list, bool leads) {
    for_each_in(list, [&](Value comment) { visitor_.on_comment(document_.text(comment), leads); });
  }

  void feed_line(Value line) {
    bool follows_throw = false;
    document_.for_each(line, [&](Value action) {
      const Members members = members_of(action);
      feed_comments(members.comments_before, true);
      feed_action(members);
      for_each_in(members.marks, [&](Value mark) {
        visitor_.on_mark(document_.place(mark),
                         parse_unsigned(document_.text(mark)).value_or(largest_mark + 1));
      });
      feed_comments(members.comments, false);
      for_each_in(members.variations, [&](Value variation) {
        feed_variation(variation, members.is_throw, follows_throw);
      });
      follows_throw = members.is_throw;
    });
  }

  void feed_action(const Members& members) {
    const PlainText plain(document_.text(members.played));
    const Word word{document_.place(members.played), plain.text()};
    if (members.is_throw) return feed_throw(word);
    if (!word.text.empty() && start_.move_length(word.text) == word.text.size())
      return visitor_.on_move(word);
    if (grammar::matches<grammar::pass>(word.text)) return visitor_.on_pass(word);
    visitor_.on_unreadable(word);
  }

  void feed_throw(Word word) {
    if (!grammar::matches<grammar::digits>(word.text))
      return visitor_.on_fault(
          {Code::bad_throw, word.place, start_.explain(Code::bad_throw, word.text)});
    for_each_throw(word.text, [&](Span /*digits*/, int value) { visitor_.on_throw(word, value); });
  }

  /// In KGN a variation finds its own place, but here it must hang on the action that it replaces.
  void feed_variation(Value variation, bool is_on_throw, bool follows_throw) {
    const Span place = document_.place(variation);
    visitor_.on_open(place);
    std::optional<bool> opens_with_throw;
    document_.for_each(variation, [&](Value action) {
      if (!opens_with_throw) opens_with_throw = members_of(action).is_throw;
    });
    if (opens_with_throw && (*opens_with_throw != is_on_throw || (is_on_throw && follows_throw))) {
      visitor_.on_fault({Code::nothing_to_replace, place,
                         "a variation that opens with a move hangs on a move, and one that opens "
                         "with a throw on the first throw of a run"});
    }
    feed_line(variation);
    visitor_.on_close(place);
  }

  const JsonDocument& document_;
  const State& start_;
  GameVisitor& visitor_;
};

void JsonGame::feed(const State& start, GameVisitor& visitor) const {
  Feeder(document_, start, visitor).feed_game();
}

}  // namespace kavade
