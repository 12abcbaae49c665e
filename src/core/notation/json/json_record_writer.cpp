#include "notation/json/json_record_writer.hpp"

#include "notation/json/json_detail.hpp"
#include "notation/json/json_splitter.hpp"
#include "text/json_writer.hpp"

namespace kavade {
namespace {

class JsonRecordWriter {
 public:
  JsonRecordWriter(std::string& out, const JsonDetail* detail, const JsonDrain& drain)
      : out_(out), json_(out), detail_(detail), drain_(drain) {}

  void write(const Record& record) {
    const State& start = *record.start;
    json_.begin_object().field("version", format_version).field("game", start.game().id);
    write_rules(start);
    json_.key("tags").begin_object();
    for (const Tag& tag : record.tags) json_.user_key(tag.name).value(tag.value);
    json_.end_object();
    json_.field("start", start.text());
    if (detail_ != nullptr) {
      detail_->write_board(json_);
      detail_->write_start(json_, record);
    }
    json_.field_if_any("comments", record.comments).key("actions");
    const Playback end = write_line(record.main, Playback(start));
    json_.field("result", result_text(record.result))
        .field_if_any("closing_comments", record.closing_comments)
        .field_or_null("termination", record.termination);
    json_.field("position", end.state().text());
    json_.end_object();
  }

 private:
  void write_rules(const State& start) {
    json_.key("rules").begin_object();
    for (const OptionInfo& option : start.game().options) {
      const int value = start.options()[option.name];
      if (!option.is_written(value)) continue;
      if (option.is_number()) {
        json_.field(option.name, value);
      } else {
        json_.field(option.name, option.text(value));
      }
    }
    json_.end_object();
  }

  Playback write_line(const Line& line, Playback playback) {
    json_.begin_array();
    for (const Node& node : line) {
      constexpr size_t longest_held = size_t{1} << 20U;
      if (out_.size() > longest_held && drain_ && !drain_()) break;
      const Notes& notes = node.notes();
      const bool looks_back = detail_ != nullptr || !notes.variations.empty();
      const auto before = looks_back ? std::optional(playback) : std::nullopt;
      write_action(node.action, playback);
      if (before && detail_ != nullptr) detail_->write_action(json_, before->state(), node);
      if (node.stored_notes) {
        json_.field_if_any("comments_before", notes.comments_before)
            .field_if_any("marks", notes.marks)
            .field_if_any("comments", notes.comments);
      }
      if (before && !notes.variations.empty()) {
        json_.key("variations").begin_array();
        for (const Line& variation : notes.variations) write_line(variation, *before);
        json_.end_array();
      }
      json_.end_object();
    }
    json_.end_array();
    return playback;
  }

  /// Opens the action's object, and plays the action. These members are most of the output and
  /// never need escaping, so for speed they bypass the JsonWriter.
  [[gnu::flatten]] void write_action(Action action, Playback& playback) {
    ShortText<1024> members;
    const auto add_string = [&](std::string_view key, std::string_view value) {
      (((members += key) += '"') += value) += '"';
    };
    members += R"("turn": )";
    members.add_number(playback.turn());
    (members += R"(, "seat": )") += static_cast<char>('1' + playback.state().actor_of(action));
    if (action.is_throw()) {
      (members += R"(, "throw": )").add_number(action.value);
    } else if (action.is_out()) {
      members += R"(, "out": true)";
    } else {
      text_.clear();
      playback.state().write_action(text_, action);
      add_string(R"(, "move": )", text_);
    }
    if (action.is_move()) {
      const MoveParts parts = playback.state().parts(action.move);
      add_string(R"(, "piece": )", parts.piece);
      if (parts.from.empty()) {
        members += R"(, "from": null)";
      } else {
        add_string(R"(, "from": )", parts.from);
      }
      add_string(R"(, "to": )", parts.to);
      members += R"(, "captured": [)";
      for (const std::string& piece : parts.captured)
        add_string(members.back() == '[' ? "" : ", ", piece);
      members += ']';
    }
    playback.advance(action);
    if (!action.is_throw()) {
      PositionText position;
      playback.state().write_position(position);
      add_string(R"(, "position": )", position.view());
    }
    json_.begin_object().raw(members.view());
  }

  const std::string& out_;
  JsonWriter json_;
  const JsonDetail* detail_;  ///< Null for the canonical form.
  const JsonDrain& drain_;
  std::string text_;
};

}  // namespace

void write_json(std::string& out, const Record& record, JsonForm form, const JsonDrain& drain) {
  if (form == JsonForm::canonical) return JsonRecordWriter(out, nullptr, drain).write(record);
  const JsonDetail detail(*record.start);
  JsonRecordWriter(out, &detail, drain).write(record);
}

}  // namespace kavade
