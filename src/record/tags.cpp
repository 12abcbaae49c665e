#include "record/tags.hpp"

#include <algorithm>

namespace kavade {

namespace {

constexpr size_t hash_size = 64;

constexpr size_t hash_of(std::string_view name) {
  const auto letter = [](char c) { return static_cast<size_t>(to_lower(c)); };
  return (letter(name.front()) + letter(name.back()) + 7 * name.size()) % hash_size;
}

constexpr auto tags_by_hash = [] {
  std::array<TagId, hash_size> table{};
  table.fill(TagId::other);
  for (size_t id = 0; id < tag_names.size(); ++id)
    table[hash_of(tag_names[id])] = static_cast<TagId>(id);
  return table;
}();
static_assert(hash_size - std::ranges::count(tags_by_hash, TagId::other) == tag_names.size(),
              "two tags have one hash");

/// "Player 1"
[[gnu::noinline]] TagId identify_spaced_tag(std::string_view name) {
  const size_t space = name.find(' ');
  if (space == std::string_view::npos) return TagId::other;
  return identify_tag(std::string(name).erase(space, 1));
}

}  // namespace

TagId identify_tag(std::string_view name) {
  if (name.empty()) return TagId::other;
  const TagId guess = tags_by_hash[hash_of(name)];
  if (guess != TagId::other && equal_ignoring_case(name, name_of(guess))) return guess;
  return identify_spaced_tag(name);
}

TagId tag_for_colour(const GameInfo* game, std::string_view name) {
  for (int seat = 0; seat < 2 && game != nullptr; ++seat) {
    if (equal_ignoring_case(name, game->colours[seat])) return player_tag(seat);
  }
  return TagId::other;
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
