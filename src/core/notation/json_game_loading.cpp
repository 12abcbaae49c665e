// Holds a JSON game to the schema, and takes its tags.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "grammar/matching.hpp"
#include "grammar/tags.hpp"
#include "notation/json_game.hpp"
#include "notation/json_splitter.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace

bool JsonGame::load(Span text, Findings& findings) {
  findings_ = &findings;
  tags_.clear();
  rules_.clear();
  warned_of_key_ = warned_of_stale_ = false;
  fault_ = document_.parse(text);
  if (!fault_ && require(0, Type::object)) {
    check_keys_differ(0);
    bool has_actions = false;
    // The version first: a later one may differ in any way.
    document_.for_each(0, [&](Value member) {
      const std::string_view key = document_.key(member);
      has_actions |= key == "actions";
      const std::string fault = key == "version" ? version_fault(document_.place(member)) : "";
      if (!fault.empty()) refuse(member, fault, Code::unknown_version);
    });
    if (!has_actions) refuse(0, "a game needs \"actions\", even if the list is empty");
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
    refuse(member, "a tag's name is words of letters, digits and _");
  }
  add_tag(identify_tag(name), member);
}

void JsonGame::add_tag(TagId id, Value value) {
  require(value, Type::string);
  if (document_.text(value).find_first_of("\r\n") != std::string_view::npos) {
    refuse(value, "a tag's value is one line");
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
    if (is_one_of(document_.key(member), {"throw", "move"}) && ++played > 1)
      refuse(member, "an action is a throw or a move, not both");
    check_action_member(member);
  });
  if (played == 0) refuse(action, "an action needs \"throw\" or \"move\"");
}

void JsonGame::check_action_member(Value member) {
  const std::string_view key = document_.key(member);
  if (is_one_of(key, {"throw", "turn", "seat"})) {
    require(member, Type::number);
  } else if (is_one_of(key, {"move", "position", "piece", "from", "to"})) {
    require(member, Type::string);
  } else if (is_one_of(key, {"captured", "comments", "comments_before"})) {
    require_list(member, Type::string);
  } else if (key == "marks") {
    require_list(member, Type::number);
  } else if (key != "variations") {
    warn_of_key(member);
  } else if (require(member, Type::array)) {
    document_.for_each(member, [&](Value line) { check_line(line); });
  }
}

void JsonGame::check_keys_differ(Value object) {
  // An object with more keys than this has unknown ones, which are not read.
  std::array<std::string_view, 16> seen;
  size_t count = 0;
  document_.for_each(object, [&](Value member) {
    const std::string_view key = document_.key(member);
    if (std::find(seen.begin(), seen.begin() + count, key) != seen.begin() + count) {
      refuse(member, "this key is given twice");
    }
    if (count < seen.size()) seen[count++] = key;
  });
}

void JsonGame::warn_of_key(Value member) {
  if (fault_ || std::exchange(warned_of_key_, true)) return;
  findings_->add(Code::unknown_key, document_.place(member),
                 document_.path(member) + ": the schema has no such key, so it is not read");
}

bool JsonGame::require(Value value, Type type) {
  constexpr std::array<std::string_view, 6> names{"null",     "true or false", "a number",
                                                  "a string", "a list",        "an object"};
  if (fault_ || document_.type(value) == type) return !fault_;
  return refuse(value, fmt::format("expected {}, found {}", names[static_cast<size_t>(type)],
                                   names[static_cast<size_t>(document_.type(value))]));
}

bool JsonGame::require_list(Value value, Type type) {
  if (require(value, Type::array))
    document_.for_each(value, [&](Value item) { require(item, type); });
  return !fault_;
}

bool JsonGame::refuse(Value value, const std::string& problem, Code code) {
  if (!fault_)
    fault_ = Finding{code, document_.place(value),
                     value == 0 ? problem : document_.path(value) + ": " + problem};
  return false;
}

}  // namespace kavade
