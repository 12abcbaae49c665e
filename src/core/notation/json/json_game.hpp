// Reads one game in JSON. Call `load`, make a header from the `tags`, `feed` the actions to the
// same replayer that KGN uses, and then call `complete`.

#pragma once

#include <functional>

#include "notation/json/json_detail.hpp"
#include "notation/json/json_document.hpp"
#include "record/game_visitor.hpp"
#include "record/reading.hpp"

namespace kavade {

class JsonGame {
 public:
  /// Returns false, with a finding, if the text is not a game as the schema describes one.
  bool load(SourceText text, Findings& findings);

  const std::vector<TagText>& tags() const { return tags_; }

  void feed(const State& start, GameVisitor& visitor) const;

  /// After the replay, this adds JSON paths to the findings and checks the derived fields.
  void complete(Reading& reading);

 private:
  using Value = JsonDocument::Value;
  using Type = JsonDocument::Type;

  class Feeder;

  void load_member(Value member);
  void load_rules(Value rules);
  void load_tag(Value member);
  void add_tag(TagId id, Value value);
  void check_line(Value line);
  void check_action(Value action);
  void check_action_member(Value member);
  void check_detail_type(Value member);
  void check_keys_differ(Value object);
  void require_list(Value value, Type type);
  void warn_of_key(Value member);

  /// These record only the first fault, and return true as long as there is none.
  bool require(Value value, Type type);
  bool report_fault(Value value, const std::string& problem, Code code = Code::bad_field);

  /// A derived field, such as "turn" or "position", repeats what the actions decide. These warn of
  /// the first one that disagrees with the replay.
  void check_derived(const Line& line, Playback playback);
  void check_derived(const Node& node, Value member, const Playback& before, const State& after);
  void check_derived(Value member, std::string_view truth);

  /// Does the same for the detail of a game or an action. A `board` is never checked, since a later
  /// release may lay it out differently.
  void check_detail(Value object, const std::function<void(JsonWriter&)>& write_truth);

  JsonDocument document_;
  Findings* findings_ = nullptr;
  std::vector<TagText> tags_;
  std::string rules_;
  std::optional<Finding> fault_;
  std::optional<JsonDetail> detail_;  ///< Set by `complete`, if the game has any detail.
  bool has_detail_ = false;
  bool warned_of_key_ = false;
  bool warned_of_stale_ = false;
};

}  // namespace kavade
