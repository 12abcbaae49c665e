// From a JSON game to tags and movetext.

#include <fmt/core.h>

#include <algorithm>

#include "grammar/kgn.hpp"
#include "grammar/matching.hpp"
#include "notation/json_game.hpp"
#include "notation/json_splitter.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

struct Malformed {
  Finding finding;
};

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace

bool JsonGame::load(Span text, Findings& findings) {
  findings_ = &findings;
  tags_.clear();
  rules_.clear();
  movetext_.clear();
  actions_.clear();
  warned_of_key_ = warned_of_stale_ = false;
  if (auto fault = document_.parse(text)) {
    findings.add(std::move(*fault));
    return false;
  }
  try {
    require(0, Type::object);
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
  } catch (Malformed& malformed) {
    findings.add(std::move(malformed.finding));
    return false;
  }
  return true;
}

void JsonGame::load_member(Value member) {
  const std::string_view key = document_.key(member);
  if (key == "actions") return load_line(member);
  if (key == "version" || document_.type(member) == Type::null) return;
  if (is_one_of(key, {"game", "result", "termination"})) return add_tag(identify_tag(key), member);
  if (key == "start") return add_tag(TagId::setup, member);
  if (key == "rules") return load_rules(member);
  if (key == "position") return require(member, Type::string);
  if (is_one_of(key, {"comments", "closing_comments"})) return require_list(member, Type::string);
  if (key != "tags") return warn_of_key(member);
  require(member, Type::object);
  document_.for_each(member, [&](Value tag) { load_tag(tag); });
}

void JsonGame::load_rules(Value rules) {
  require(rules, Type::object);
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
    refuse(member, "a tag's name is one word, of letters, digits and _");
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

void JsonGame::load_line(Value line) {
  require(line, Type::array);
  bool follows_throw = false;
  document_.for_each(line,
                     [&](Value action) { follows_throw = load_action(action, follows_throw); });
}

/// Returns whether it is a throw.
bool JsonGame::load_action(Value action, bool follows_throw) {
  require(action, Type::object);
  check_keys_differ(action);
  ActionFields fields{movetext_.size(), action};
  document_.for_each(action, [&](Value member) { load_action_member(member, fields); });
  if (fields.played == 0) refuse(action, "an action needs \"throw\" or \"move\"");
  const std::string_view text = document_.text(fields.played);
  const bool is_throw = document_.key(fields.played) == "throw";
  if (is_throw && !grammar::matches<grammar::digits>(text)) {
    refuse(fields.played, "four shells score 1, 2, 3, 4 or 8, never " + in_quotes(text),
           Code::bad_throw);
  }
  if (!is_throw && !grammar::matches<grammar::sor<grammar::any_move, grammar::pass>>(text)) {
    refuse(fields.played, fmt::format("cannot read {} as a move", in_quotes(text)),
           Code::unreadable_token);
  }
  movetext_.append(text).append(is_throw ? ":\n" : "\n");
  actions_.push_back(fields);
  if (fields.variations != 0) load_variations(fields, follows_throw);
  return is_throw;
}

void JsonGame::load_action_member(Value member, ActionFields& fields) {
  const std::string_view key = document_.key(member);
  if (document_.type(member) == Type::null) return;
  if (key == "throw" || key == "move") {
    if (fields.played != 0) refuse(member, "an action is a throw or a move, not both");
    require(member, key == "throw" ? Type::number : Type::string);
    fields.played = member;
  } else if (key == "turn" || key == "seat") {
    require(member, Type::number);
  } else if (is_one_of(key, {"position", "piece", "from", "to"})) {
    require(member, Type::string);
  } else if (is_one_of(key, {"captured", "comments", "comments_before"})) {
    require_list(member, Type::string);
  } else if (key == "variations") {
    require_list(member, Type::array);
    fields.variations = member;
  } else if (key == "marks") {
    require_list(member, Type::number);
    document_.for_each(member, [&](Value mark) {
      if (parse_unsigned(document_.text(mark)).value_or(largest_mark + 1) > largest_mark) {
        refuse(mark, fmt::format("a mark is from 0 to {}", largest_mark), Code::bad_mark);
      }
    });
  } else {
    warn_of_key(member);
  }
}

void JsonGame::load_variations(const ActionFields& fields, bool follows_throw) {
  const std::string_view kind = document_.key(fields.played);
  document_.for_each(fields.variations, [&](Value variation) {
    const size_t first = actions_.size();
    movetext_ += '(';
    load_line(variation);
    movetext_ += ")\n";
    if (actions_.size() == first) {
      refuse(variation, "this variation has no action in it", Code::empty_variation);
    }
    if (document_.key(actions_[first].played) != kind || (kind == "throw" && follows_throw)) {
      refuse(variation,
             "a variation that opens with a move hangs on a move, and one that opens with a throw "
             "on the first throw of a run",
             Code::nothing_to_replace);
    }
  });
}

void JsonGame::check_keys_differ(Value object) const {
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
  if (std::exchange(warned_of_key_, true)) return;
  findings_->add(Code::unknown_key, document_.place(member),
                 document_.path(member) + ": the schema has no such key, so it is not read");
}

void JsonGame::require(Value value, Type type) const {
  constexpr std::array<std::string_view, 6> names{"null",     "true or false", "a number",
                                                  "a string", "a list",        "an object"};
  if (document_.type(value) == type) return;
  refuse(value, fmt::format("expected {}, found {}", names[static_cast<size_t>(type)],
                            names[static_cast<size_t>(document_.type(value))]));
}

void JsonGame::require_list(Value value, Type type) const {
  require(value, Type::array);
  document_.for_each(value, [&](Value item) { require(item, type); });
}

void JsonGame::refuse(Value value, const std::string& problem, Code code) const {
  throw Malformed{{code, document_.place(value),
                   value == 0 ? problem : document_.path(value) + ": " + problem}};
}

}  // namespace kavade
