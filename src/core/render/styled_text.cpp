#include "render/styled_text.hpp"

#include "text/unicode.hpp"

namespace kavade {

Ink ink_of(const GameInfo& game, int seat) {
  const std::string name = game.english_seat_name(seat);
  if (name == "Green") return Ink::green;
  if (name == "Light" || name == "Brown") return Ink::yellow;
  if (name == "Red") return Ink::red;
  if (name == "Dark") return Ink::cyan;
  constexpr std::array by_seat{Ink::red, Ink::cyan, Ink::yellow, Ink::green};
  return by_seat[seat];
}

size_t width_of(const StyledLine& line) {
  size_t width = 0;
  for (const Run& run : line) width += display_width(run.text);
  return width;
}

std::string rendered(const StyledText& text, Style style) {
  constexpr std::array<std::string_view, 8> attributes{"0",    "2",    "1",    "1;31",
                                                       "1;32", "1;33", "1;35", "1;36"};
  std::string out;
  for (const StyledLine& line : text) {
    for (const Run& run : line) {
      const std::string codes =
          std::string(attributes[static_cast<size_t>(run.ink)]) + (run.reversed ? ";7" : "");
      out += codes == "0" ? run.text : style.paint(codes, run.text);
    }
    while (out.ends_with(' ')) out.pop_back();
    out += '\n';
  }
  return out;
}

void append_wrapped(StyledText& out, std::string_view text, size_t width, Ink ink) {
  for (std::string& line : wrap(printable_lines(text), width))
    out.push_back({{std::move(line), ink}});
}

}  // namespace kavade
