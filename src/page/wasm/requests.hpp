// What the page's script can ask of the core. A request is a name and some named fields, and its
// answer is JSON. script/core/requests.ts gives the types of both. Each function here only turns
// the fields into a request of the application layer, and writes its answer.

#pragma once

#include <map>

#include "app/inputs.hpp"

namespace kavade {

/// A list is a field that is given several times. A field that is left out is empty, 0 or false.
class Fields {
 public:
  /// The words are a name and a value for each field.
  explicit Fields(std::span<std::string> words);

  std::span<const std::string> texts(const std::string& name);
  const std::string& text(const std::string& name);
  std::optional<std::string> text_if_any(const std::string& name);
  std::vector<uint64_t> numbers(const std::string& name);
  std::optional<uint64_t> number_if_any(const std::string& name) {
    return parse_unsigned(text(name));
  }
  uint64_t number(const std::string& name) { return number_if_any(name).value_or(0); }
  bool flag(const std::string& name) { return text(name) == "true"; }

  /// Until the next call, names stand for the fields of one item of a list of objects, such as
  /// "events.0.". With no prefix, they are the request's own again.
  void enter(std::string prefix) { prefix_ = std::move(prefix); }

  /// Refuses a field that nothing has asked for, since the script and the core must then disagree.
  MaybeRefusal check_all_were_read() const;

 private:
  struct Field {
    std::vector<std::string> values;
    bool was_read = false;
  };

  std::map<std::string, Field> fields_;
  std::string prefix_;
};

using Handler = MaybeRefusal (*)(Fields&, JsonWriter&);

/// Each returns null for a name that is not its own.
Handler game_handler(std::string_view name);
Handler event_handler(std::string_view name);

/// Reads the fields `names` and `texts`, with `game` and `rules` for a sheet that gives none.
Checked<std::unique_ptr<app::SourceInputs>> sheets_in(Fields& fields);

/// The same, with other defaults.
std::unique_ptr<app::SourceInputs> sheets_in(Fields& fields, const Defaults& defaults);

/// Writes a value, or passes on the refusal that stands in its place.
template <class T>
MaybeRefusal write_checked(JsonWriter& json, const Checked<T>& checked) {
  if (!checked) return checked.refusal();
  json.value(*checked);
  return std::nullopt;
}

inline MaybeRefusal write_value(JsonWriter& json, const auto& value) {
  json.value(value);
  return std::nullopt;
}

/// Writes JSON that the application layer has made.
inline MaybeRefusal write_json(JsonWriter& json, const Checked<std::string>& text) {
  if (!text) return text.refusal();
  json.raw(*text);
  return std::nullopt;
}

}  // namespace kavade
