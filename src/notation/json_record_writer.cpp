#include "notation/json_record_writer.hpp"

#include "notation/json_splitter.hpp"
#include "text/json_writer.hpp"

namespace kavade {
namespace {

class JsonRecordWriter {
 public:
  explicit JsonRecordWriter(std::string& out) : json_(out) {}

  void write(const Record& record) {
    const State& start = *record.start;
    json_.begin_object().field("version", format_version).field("game", start.game().id);
    write_rules(start);
    json_.key("tags").begin_object();
    for (const Tag& tag : record.tags) json_.user_key(tag.name).value(tag.value);
    json_.end_object();
    write_position("start", start);
    json_.field_if_any("comments", record.comments).key("actions");
    const Walk end = write_line(record.main, Walk(start));
    json_.field("result", result_text(record.result))
        .field_if_any("closing_comments", record.closing_comments)
        .field_or_null("termination", record.termination);
    write_position("position", end.state());
    json_.end_object();
  }

 private:
  void write_rules(const State& start) {
    json_.key("rules").begin_object();
    for (size_t index = 0; index < start.game().options.size(); ++index) {
      const OptionInfo& option = start.game().options[index];
      const int value = start.options()[index];
      if (option.is_number()) {
        json_.field(option.name, value);
      } else {
        json_.field(option.name, option.text(value));
      }
    }
    json_.end_object();
  }

  void write_position(std::string_view key, const State& state) {
    text_.clear();
    state.write_position(text_);
    json_.field(key, text_);
  }

  Walk write_line(const Line& line, Walk walk) {
    json_.begin_array();
    for (const Node& node : line) {
      const Notes& notes = node.notes();
      const auto before = notes.variations.empty() ? std::nullopt : std::optional(walk);
      json_.begin_object().field("turn", walk.turn()).field("seat", walk.state().seat() + 1);
      write_action(node.action, walk.state());
      walk.advance(node.action);
      if (!node.action.is_throw()) write_position("position", walk.state());
      json_.field_if_any("comments_before", notes.comments_before)
          .field_if_any("marks", notes.marks)
          .field_if_any("comments", notes.comments);
      if (before) {
        json_.key("variations").begin_array();
        for (const Line& variation : notes.variations) write_line(variation, *before);
        json_.end_array();
      }
      json_.end_object();
    }
    json_.end_array();
    return walk;
  }

  void write_action(Action action, const State& state) {
    if (action.is_throw()) {
      json_.field("throw", action.value);
      return;
    }
    text_.clear();
    state.write_action(text_, action);
    json_.field("move", text_);
    if (action.is_pass()) return;
    const MoveParts parts = state.parts(action.move);
    json_.field("piece", parts.piece)
        .field_or_null("from", parts.from)
        .field("to", parts.to)
        .field("captured", parts.captured);
  }

  JsonWriter json_;
  std::string text_;
};

}  // namespace

void write_json(std::string& out, const Record& record) { JsonRecordWriter(out).write(record); }

}  // namespace kavade
