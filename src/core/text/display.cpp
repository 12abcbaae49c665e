#include "text/display.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

std::string_view fitted(std::string_view text, size_t width) {
  size_t size = 0;
  for (size_t used = 0; size < text.size();) {
    const size_t next = first_character(text.substr(size)).size;
    used += display_width(text.substr(size, next));
    if (used > width) break;
    size += next;
  }
  return text.substr(0, size);
}

std::string padded(std::string_view text, size_t width) {
  return std::string(text) + std::string(width - std::min(width, display_width(text)), ' ');
}

std::vector<std::string> wrap(std::string_view text, size_t width) {
  width = std::max<size_t>(width, 2);  // The widest character.
  std::vector<std::string> lines;
  for (const std::string_view paragraph : split(text, '\n')) {
    lines.emplace_back();
    size_t used = 0;
    for (std::string_view word : split_words(paragraph)) {
      while (!word.empty()) {
        const std::string_view piece = fitted(word, width);
        word.remove_prefix(piece.size());
        if (used > 0 && used + 1 + display_width(piece) > width) {
          lines.emplace_back();
          used = 0;
        }
        if (used > 0) lines.back() += ' ';
        lines.back() += piece;
        used += (used > 0 ? 1 : 0) + display_width(piece);
      }
    }
  }
  return lines;
}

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
