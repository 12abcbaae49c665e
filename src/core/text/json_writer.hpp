// A streaming JSON writer. Calls chain, and it adds the commas: `json.begin_object().field("turn",
// 3).end_object()`.

#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/words.hpp"

namespace kavade {

/// Appends a quoted JSON string. Controls are escaped, and bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string& out, std::string_view text);

/// Appends JSON to a string as it goes. A document tree would cost more than replaying the game,
/// and would pass C1 controls to a terminal.
class JsonWriter {
 public:
  enum class Spacing : bool { airy, tight };

  explicit JsonWriter(std::string& out, Spacing spacing = Spacing::airy)
      : out_(out), spacing_(spacing) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }

  /// Writes a key that is known to need no escapes. Use `user_key` for any other.
  JsonWriter& key(std::string_view name) {
    separate();
    out_ += '"';
    out_ += name;
    out_ += "\": ";
    after_value_ = false;
    return *this;
  }

  JsonWriter& user_key(std::string_view name) {
    value(name);
    out_ += ": ";
    after_value_ = false;
    return *this;
  }

  JsonWriter& value(std::string_view text) {
    separate();
    append_json_string(out_, text);
    return *this;
  }

  /// Writes a bool or an integer. The integer must not be negative.
  template <std::integral T>
  JsonWriter& value(T number) {
    if constexpr (std::same_as<T, bool>) {
      return raw(number ? "true" : "false");
    } else {
      separate();
      append_number(out_, static_cast<uint64_t>(number));
      return *this;
    }
  }

  /// Writes six significant digits, or null if the number is not finite.
  JsonWriter& value(double number);

  template <class T>
  JsonWriter& value(const std::optional<T>& item) {
    return item ? value(*item) : null();
  }

  template <class T>
  JsonWriter& value(const std::vector<T>& items) {
    begin_array();
    for (const T& item : items) value(item);
    return end_array();
  }

  /// Writes text that is JSON already: a value, or some members of an object.
  JsonWriter& raw(std::string_view text) {
    separate();
    out_ += text;
    return *this;
  }

  JsonWriter& null() { return raw("null"); }

  template <class T>
  JsonWriter& field(std::string_view name, const T& item) {
    return key(name).value(item);
  }

  /// Leaves an empty string or list out.
  template <class T>
  JsonWriter& field_if_any(std::string_view name, const T& items) {
    return items.empty() ? *this : field(name, items);
  }

  /// Writes an empty string as null.
  JsonWriter& field_or_null(std::string_view name, std::string_view text) {
    return text.empty() ? key(name).null() : field(name, text);
  }

 private:
  void separate() {
    if (after_value_) {
      out_ += ',';
      if (spacing_ == Spacing::airy) out_ += ' ';
    }
    after_value_ = true;
  }

  JsonWriter& open(char bracket) {
    separate();
    out_ += bracket;
    after_value_ = false;
    return *this;
  }

  JsonWriter& close(char bracket) {
    out_ += bracket;
    after_value_ = true;
    return *this;
  }

  std::string& out_;
  Spacing spacing_;
  bool after_value_ = false;
};

}  // namespace kavade
