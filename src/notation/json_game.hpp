#pragma once

#include "notation/json_document.hpp"
#include "record/reading.hpp"

namespace kavade {

/// A game in JSON, restated as tags and bare movetext so that it meets the same checks as KGN.
class JsonGame {
 public:
  /// Returns false, with a finding, if the text is not a game as the schema describes one.
  bool load(Span text, Findings& findings);

  const std::vector<TagText>& tags() const { return tags_; }
  Span movetext() const { return movetext_; }

  /// After the replay: points findings and nodes back into the JSON, adds the notes to the record,
  /// and checks what the JSON says that the actions also decide.
  void complete(Reading& reading);

 private:
  using Value = JsonDocument::Value;
  using Type = JsonDocument::Type;

  /// Where an action stands in the movetext and in the document; 0 for an absent member.
  struct ActionFields {
    size_t offset;
    Value action;
    Value played = 0;
    Value variations = 0;
  };

  void load_member(Value member);
  void load_rules(Value rules);
  void load_tag(Value member);
  void add_tag(TagId id, Value value);
  void load_line(Value line);
  bool load_action(Value action, bool follows_throw);
  void load_action_member(Value member, ActionFields& fields);
  void load_variations(const ActionFields& fields, bool follows_throw);
  void check_keys_differ(Value object) const;
  void warn_of_key(Value member);
  void require(Value value, Type type) const;
  void require_list(Value value, Type type) const;
  [[noreturn]] void refuse(Value value, const std::string& problem,
                           Code code = Code::bad_field) const;

  const ActionFields& fields_at(Span token) const;
  std::vector<std::string> comments_in(Value list) const;
  void annotate(Line& line, Walk walk);
  void annotate(Node& node, Value member, const Walk& before, const State& after);
  void check_derived(Value member, std::string_view truth);

  JsonDocument document_;
  Findings* findings_ = nullptr;
  std::vector<TagText> tags_;
  std::string rules_;
  std::string movetext_;
  std::vector<ActionFields> actions_;
  bool warned_of_key_ = false;
  bool warned_of_stale_ = false;
};

}  // namespace kavade
