// There are three passes: `load` checks the game against the schema and collects its tags, Feeder
// sends its actions to the replayer, and `complete` checks its derived fields against the replay.

#include "notation/json/json_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "grammar/kgn.hpp"
#include "grammar/moves.hpp"
#include "notation/json/json_splitter.hpp"
#include "notation/kgn/token_reader.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool is_detail_key(std::string_view key) {
  return is_one_of(key, {"pieces", "moved", "eval", "clock", "loss", "why"});
}

/// Whether a value says nothing that the true one does not. An object may leave out members, or
/// have them in another order.
bool agrees_with(const JsonDocument& document, JsonDocument::Value value, const JsonDocument& truth,
                 std::optional<JsonDocument::Value> true_value) {
  using Type = JsonDocument::Type;
  const Type type = document.type(value);
  if (type == Type::null) return true;
  if (!true_value || type != truth.type(*true_value)) return false;
  if (type == Type::boolean) return document.place(value) == truth.place(*true_value);
  bool agrees = document.text(value) == truth.text(*true_value);
  std::vector<JsonDocument::Value> items;
  if (type == Type::array)
    truth.for_each(*true_value, [&](JsonDocument::Value item) { items.push_back(item); });
  size_t count = 0;
  document.for_each(value, [&](JsonDocument::Value child) {
    const auto counterpart = type == Type::object   ? truth.member(*true_value, document.key(child))
                             : count < items.size() ? std::optional(items[count++])
                                                    : std::nullopt;
    agrees = agrees && agrees_with(document, child, truth, counterpart);
  });
  return agrees && count == items.size();
}

bool says_out(const JsonDocument& document, JsonDocument::Value member) {
  return document.key(member) == "out" && document.place(member).starts_with("true");
}

std::string_view seat_of(const JsonDocument& document, JsonDocument::Value action) {
  const auto seat = document.member(action, "seat");
  return seat ? document.text(*seat) : "";
}

}  // namespace

bool JsonGame::load(SourceText text, Findings& findings) {
  findings_ = &findings;
  tags_.clear();
  rules_.clear();
  has_detail_ = warned_of_key_ = warned_of_stale_ = false;
  fault_ = document_.parse(text);
  if (!fault_ && require(0, Type::object)) {
    check_keys_differ(0);
    bool has_actions = false;
    // Check the version first, since a later one may differ in any way.
    document_.for_each(0, [&](Value member) {
      const std::string_view key = document_.key(member);
      has_actions |= key == "actions";
      const std::string fault = key == "version" ? version_fault(document_.place(member)) : "";
      if (!fault.empty()) report_fault(member, fault, Code::unknown_version);
    });
    if (!has_actions) report_fault(0, tr("a game needs \"actions\", even if the list is empty"));
    document_.for_each(0, [&](Value member) { load_member(member); });
  }
  if (fault_) findings.add(*fault_);
  return !fault_;
}

void JsonGame::load_member(Value member) {
  const std::string_view key = document_.key(member);
  if (key == "actions") return check_line(member);
  if (key == "version" || document_.type(member) == Type::null) return;
  if (is_one_of(key, {"game", "result", "termination"})) return add_tag(identify_tag(key), member);
  if (key == "start") return add_tag(TagId::setup, member);
  if (key == "rules") return load_rules(member);
  if (key == "position") {
    require(member, Type::string);
  } else if (is_one_of(key, {"comments", "closing_comments"})) {
    require_list(member, Type::string);
  } else if (key == "board") {
    require(member, Type::object);
  } else if (is_one_of(key, {"pieces", "eval"})) {
    check_detail_type(member);
  } else if (key != "tags") {
    warn_of_key(member);
  } else if (require(member, Type::object)) {
    document_.for_each(member, [&](Value tag) { load_tag(tag); });
  }
}

void JsonGame::load_rules(Value rules) {
  if (!require(rules, Type::object)) return;
  document_.for_each(rules, [&](Value option) {
    if (document_.type(option) == Type::null) return;
    if (document_.type(option) != Type::number) require(option, Type::string);
    rules_ += fmt::format("{}={} ", document_.key(option), document_.text(option));
  });
  tags_.push_back({TagId::rules, TagText::Form::literal, "Rules", rules_, document_.place(rules)});
}

void JsonGame::load_tag(Value member) {
  const std::string_view name = document_.key(member);
  if (!grammar::matches<grammar::tag_name>(name)) {
    report_fault(member, tr("a tag's name is words of letters, digits and _"));
  }
  add_tag(identify_tag(name), member);
}

void JsonGame::add_tag(TagId id, Value value) {
  require(value, Type::string);
  if (document_.text(value).find_first_of("\r\n") != std::string_view::npos) {
    report_fault(value, tr("a tag's value is one line"));
  }
  tags_.push_back({id, TagText::Form::literal, document_.key(value), document_.text(value),
                   document_.place(value)});
}

void JsonGame::check_line(Value line) {
  if (require(line, Type::array))
    document_.for_each(line, [&](Value action) { check_action(action); });
}

void JsonGame::check_action(Value action) {
  if (!require(action, Type::object)) return;
  check_keys_differ(action);
  int played = 0;
  document_.for_each(action, [&](Value member) {
    if (document_.type(member) == Type::null) return;
    const bool is_out = says_out(document_, member);
    if ((is_out || is_one_of(document_.key(member), {"throw", "move"})) && ++played > 1)
      report_fault(member, is_out ? tr("an action with \"out\" has no throw or move")
                                  : tr("an action is a throw or a move, not both"));
    if (is_out && !grammar::matches<grammar::digit>(seat_of(document_, action)))
      report_fault(member,
                   tr("an action with \"out\" needs \"seat\", the number of the seat that leaves"));
    check_action_member(member);
  });
  if (played == 0) report_fault(action, tr("an action needs \"throw\" or \"move\""));
}

void JsonGame::check_action_member(Value member) {
  const std::string_view key = document_.key(member);
  if (is_one_of(key, {"throw", "turn", "seat"})) {
    require(member, Type::number);
  } else if (is_one_of(key, {"move", "position", "piece", "from", "to"})) {
    require(member, Type::string);
  } else if (is_one_of(key, {"captured", "comments", "comments_before"})) {
    require_list(member, Type::string);
  } else if (key == "out") {
    require(member, Type::boolean);
  } else if (key == "marks") {
    require_list(member, Type::number);
  } else if (is_detail_key(key)) {
    check_detail_type(member);
  } else if (key != "variations") {
    warn_of_key(member);
  } else if (require(member, Type::array)) {
    document_.for_each(member, [&](Value line) { check_line(line); });
  }
}

void JsonGame::check_detail_type(Value member) {
  has_detail_ = true;
  if (is_one_of(document_.key(member), {"pieces", "moved"})) {
    require_list(member, Type::object);
  } else {
    require(member, document_.key(member) == "why" ? Type::string : Type::number);
  }
}

void JsonGame::check_keys_differ(Value object) {
  // An object with more keys than this has unknown ones, which are not read.
  std::array<std::string_view, 20> seen;
  size_t count = 0;
  document_.for_each(object, [&](Value member) {
    const std::string_view key = document_.key(member);
    if (std::find(seen.begin(), seen.begin() + count, key) != seen.begin() + count) {
      report_fault(member, tr("this key is given twice"));
    }
    if (count < seen.size()) seen[count++] = key;
  });
}

void JsonGame::warn_of_key(Value member) {
  if (fault_ || std::exchange(warned_of_key_, true)) return;
  findings_->add(
      Code::unknown_key, document_.place(member),
      document_.path(member) + ": " + tr("the schema has no such key, so it is not read"));
}

bool JsonGame::require(Value value, Type type) {
  // Translators: These are the kinds of value in JSON.
  constexpr std::array<std::string_view, 6> names{"null",
                                                  translatable("true or false"),
                                                  translatable("a number"),
                                                  translatable("a string"),
                                                  translatable("a list"),
                                                  translatable("an object")};
  if (fault_ || document_.type(value) == type) return !fault_;
  return report_fault(value,
                      tr("expected {expected}, found {found}",
                         {{"expected", tr(names[static_cast<size_t>(type)])},
                          {"found", tr(names[static_cast<size_t>(document_.type(value))])}}));
}

void JsonGame::require_list(Value value, Type type) {
  if (require(value, Type::array))
    document_.for_each(value, [&](Value item) { require(item, type); });
}

bool JsonGame::report_fault(Value value, const std::string& problem, Code code) {
  if (!fault_)
    fault_ = Finding{code, document_.place(value),
                     value == 0 ? problem : document_.path(value) + ": " + problem};
  return false;
}

/// Walks the actions of a game that has been loaded, and calls the visitor as a KGN reader would.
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
    std::string out{};  ///< As KGN would write it, if the action is an out.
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
      if (says_out(document_, member)) {
        members.played = member;
        members.out = fmt::format("out{}", seat_of(document_, action));
      }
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
    const Token word{document_.place(members.played), plain.text()};
    if (!members.out.empty()) return visitor_.on_out({word.place, members.out});
    if (members.is_throw) return feed_throw(word);
    if (!word.text.empty() && start_.move_length(word.text) == word.text.size())
      return visitor_.on_move(word);
    if (grammar::matches<grammar::pass>(word.text)) return visitor_.on_pass(word);
    if (grammar::matches<grammar::out>(word.text)) return visitor_.on_out(word);
    visitor_.on_unreadable(word);
  }

  void feed_throw(Token word) {
    if (!grammar::matches<grammar::digits>(word.text))
      return visitor_.on_fault(
          {Code::bad_throw, word.place, start_.explain(Code::bad_throw, word.text)});
    for_each_throw(word.text,
                   [&](SourceText /*digits*/, int value) { visitor_.on_throw(word, value); });
  }

  /// KGN works out which action a variation replaces, but in JSON the variation must be attached to
  /// that action.
  void feed_variation(Value variation, bool is_on_throw, bool follows_throw) {
    const SourceText place = document_.place(variation);
    visitor_.on_open(place);
    std::optional<bool> opens_with_throw;
    document_.for_each(variation, [&](Value action) {
      if (!opens_with_throw) opens_with_throw = members_of(action).is_throw;
    });
    if (opens_with_throw && (*opens_with_throw != is_on_throw || (is_on_throw && follows_throw))) {
      visitor_.on_fault({Code::nothing_to_replace, place,
                         tr("a variation that opens with a move hangs on a move, and one that "
                            "opens with a throw on the first throw of a run")});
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

void JsonGame::complete(Reading& reading) {
  const Value actions = document_.member(0, "actions").value_or(0);
  for (Finding& finding : reading.findings) {
    Value value = document_.value_at(finding.span.data());
    Value top = value;
    while (document_.parent(top) != 0) top = document_.parent(top);
    if (top != actions || finding.code == Code::unknown_key ||
        finding.code == Code::nesting_too_deep)
      continue;
    if (!document_.key(value).empty()) value = document_.parent(value);
    finding.message = document_.path(value) + ": " + finding.message;
  }
  Record& record = reading.record;
  if (!record.start) return;
  if (const auto comments = document_.member(0, "closing_comments")) {
    document_.for_each(*comments, [&](Value item) {
      record.closing_comments.push_back(tidy_comment(document_.text(item)));
    });
  }
  if (!reading.is_valid()) return;
  if (has_detail_) {
    detail_.emplace(*record.start);
    check_detail(0, [&](JsonWriter& json) { detail_->write_start(json, record); });
  } else {
    detail_.reset();
  }
  check_derived(record.main, Playback(*record.start));
  if (const auto position = document_.member(0, "position"))
    check_derived(*position, record.final_state()->text());
}

void JsonGame::check_derived(const Line& line, Playback playback) {
  for (const Node& node : line) {
    for (const Line& variation : node.notes().variations) check_derived(variation, playback);
    const Playback before = playback;
    playback.advance(node.action);
    if (node.span.empty()) continue;
    const Value action = document_.parent(document_.value_at(node.span.data()));
    document_.for_each(
        action, [&](Value member) { check_derived(node, member, before, playback.state()); });
    if (!detail_) continue;
    const JsonDetail& detail = *detail_;
    check_detail(action,
                 [&](JsonWriter& json) { detail.write_action(json, before.state(), node); });
  }
}

void JsonGame::check_detail(Value object, const std::function<void(JsonWriter&)>& write_truth) {
  if (warned_of_stale_) return;
  std::string text;
  JsonWriter json(text);
  write_truth(json.begin_object());
  json.end_object();
  JsonDocument truth;
  truth.parse(text);
  document_.for_each(object, [&](Value member) {
    const std::string_view key = document_.key(member);
    const bool is_read = is_detail_key(key) && (object != 0 || is_one_of(key, {"pieces", "eval"}));
    if (!is_read || agrees_with(document_, member, truth, truth.member(0, key)) ||
        std::exchange(warned_of_stale_, true))
      return;
    findings_->add(Code::stale_field, document_.place(member),
                   document_.path(member) + ": " +
                       (!is_one_of(key, {"pieces", "moved"})
                            ? tr("this is not what the comments give, and it is they that count")
                            : tr("this is not what the actions give, and it is they that count")));
  });
}

void JsonGame::check_derived(const Node& node, Value member, const Playback& before,
                             const State& after) {
  const std::string_view key = document_.key(member);
  if (key == "turn") check_derived(member, std::to_string(before.turn()));
  if (key == "seat")
    check_derived(member, std::to_string(before.state().actor_of(node.action) + 1));
  if (key == "position") check_derived(member, after.text());
  if (!node.action.is_move() || !is_one_of(key, {"piece", "from", "to", "captured"})) return;
  const MoveParts parts = before.state().parts(node.action.move);
  if (key == "piece") check_derived(member, parts.piece);
  if (key == "from") check_derived(member, parts.from);
  if (key == "to") check_derived(member, parts.to);
  if (key == "captured") check_derived(member, join(parts.captured, " "));
}

void JsonGame::check_derived(Value member, std::string_view truth) {
  if (warned_of_stale_ || document_.type(member) == Type::null) return;
  std::string given(document_.text(member));
  document_.for_each(member, [&](Value item) {
    given.append(given.empty() ? "" : " ").append(document_.text(item));
  });
  if (given == truth) return;
  warned_of_stale_ = true;
  findings_->add(Code::stale_field, document_.place(member),
                 document_.path(member) + ": " +
                     tr("the actions give {actual}, not {written}",
                        {{"actual", in_quotes(truth)}, {"written", in_quotes(given)}}));
}

}  // namespace kavade
