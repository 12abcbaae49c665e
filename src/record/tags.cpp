#include "record/tags.hpp"

namespace kavade {

TagId identify_tag(std::string_view name) {
  for (size_t id = 0; id < tag_names.size(); ++id) {
    if (equal_ignoring_case(name, tag_names[id])) return static_cast<TagId>(id);
  }
  const size_t space = name.find(' ');  // "Player 1"
  if (space == std::string_view::npos) return TagId::other;
  return identify_tag(std::string(name).erase(space, 1));
}

std::string TagText::value() const {
  if (form != Form::escaped || text.find('\\') == std::string_view::npos) return std::string(text);
  const auto next_is = [&](size_t i, char c) { return i + 1 < text.size() && text[i + 1] == c; };
  // Whoever left one backslash bare did not double the others: \\server\share keeps all three.
  bool doubled = true;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\\') continue;
    doubled = doubled && (next_is(i, '\\') || next_is(i, '"'));
    ++i;
  }
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' && (doubled || next_is(i, '"'))) ++i;
    result += text[i];
  }
  return result;
}

}  // namespace kavade
