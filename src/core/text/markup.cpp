#include "text/markup.hpp"

#include "text/unicode.hpp"

namespace kavade {

std::string markup_text(std::string_view text) {
  const std::string visible = printable(text);
  std::string out;
  for (std::string_view rest = visible; !rest.empty();) {
    const auto [code, size] = first_character(rest);
    if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'') {
      out += "&#" + std::to_string(code) + ";";
    } else {
      // XML has no way to write these two.
      out += code == 0xFFFE || code == 0xFFFF ? "\uFFFD" : rest.substr(0, size);
    }
    rest.remove_prefix(size);
  }
  return out;
}

}  // namespace kavade
