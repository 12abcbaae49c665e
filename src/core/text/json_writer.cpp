#include "text/json_writer.hpp"

#include <fmt/format.h>

#include <cmath>

#include "text/unicode.hpp"

namespace kavade {
namespace {

bool needs_escapes(std::string_view text) {
  uint8_t needed = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    needed |= (byte < ' ') | (byte > '~') | (byte == '"') | (byte == '\\');
  }
  return needed != 0;
}

void append_escaped(std::string& out, std::string_view text) {
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    if (code == '"' || code == '\\') {
      out += '\\';
      out += text.front();
    } else if (code == '\n') {
      out += "\\n";
    } else if (code < 0) {
      out += "\\ufffd";
    } else if (is_control(code)) {
      out += fmt::format("\\u{:04x}", code);
    } else {
      out += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  if (needs_escapes(text)) {
    append_escaped(out, text);
  } else {
    out += text;
  }
  out += '"';
}

JsonWriter& JsonWriter::value(double number) {
  if (!std::isfinite(number)) return null();
  const bool whole_or_half = std::round(number * 2) == number * 2;
  return raw(whole_or_half ? fmt::format("{}", number + 0.0) : fmt::format("{:.6g}", number));
}

}  // namespace kavade
