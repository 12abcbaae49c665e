#include "record/tags.hpp"

#include <algorithm>

#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Identifies a name with a space in it ("Player 1"), invisible characters or another script's
/// digits.
[[gnu::noinline]] TagId identify_untidy_tag(std::string_view name) {
  if (name.find(' ') == std::string_view::npos && is_ascii(name)) return TagId::other;
  std::string tidy(PlainText(name).text());
  std::erase(tidy, ' ');
  return is_ascii(tidy) ? identify_tag(tidy) : TagId::other;
}

std::string_view colour_named(std::string_view name) {
  // The splitter asks this of every unknown tag, on the one thread that all the others wait for.
  static const size_t longest = [] {
    size_t size = 0;
    for (const GameInfo* game : all_games()) {
      for (const std::string_view colour : game->colours) size = std::max(size, colour.size());
    }
    return size;
  }();
  if (name.size() > longest) return "";
  for (const GameInfo* game : all_games()) {
    for (const std::string_view colour : game->colours) {
      if (equal_ignoring_case(name, colour)) return colour;
    }
  }
  return "";
}

std::string on_one_line(std::string text) {
  std::erase(text, '\r');
  std::ranges::replace(text, '\n', ' ');
  return text;
}

}  // namespace

TagId identify_tag(std::string_view name) {
  const TagId id = name.empty() ? TagId::other : identify_tidy_tag(name);
  return id != TagId::other ? id : identify_untidy_tag(name);
}

TagId tag_for_colour(const GameInfo* game, std::string_view name) {
  for (int seat = 0; seat < 2 && game != nullptr; ++seat) {
    if (equal_ignoring_case(name, game->colours[seat])) return player_tag(seat);
  }
  return TagId::other;
}

std::string_view heading_name_for(std::string_view name) {
  const std::string key = squeezed(PlainText(name).text());
  if (const TagId id = identify_tag(key); id != TagId::other) return name_of(id);
  for (const std::string_view other : {"Table", "Board", "System", "Replay", "Winner"}) {
    if (equal_ignoring_case(key, other)) return other;
  }
  return colour_named(key);
}

bool names_a_player(const TagText& tag) {
  return tag.id == TagId::other ? !colour_named(tag.name).empty()
                                : tag.id >= TagId::player1 && tag.id <= TagId::player4;
}

bool is_players_tag(std::string_view name) {
  return names_a_player({identify_tag(name), TagText::Form::literal, name, {}, {}});
}

std::string_view intended_tag_name(const GameInfo* game, std::string_view name) {
  // A form asks for its sender's name, and nobody types that for Game.
  if (equal_ignoring_case(name, "Name")) return "";
  for (const std::string_view known : tag_names) {
    if (is_one_edit_apart(name, known)) return known;
  }
  for (int seat = 0; seat < 2 && game != nullptr; ++seat) {
    // Too many words are one typing error away from a name as short as Red.
    const std::string_view colour = game->colours[seat];
    if (colour.size() > 3 && is_one_edit_apart(name, colour)) return colour;
  }
  return "";
}

std::string without_doubled_quotes(std::string_view text) {
  std::string result;
  for (size_t i = 0; i < text.size(); i += text[i] == '"' ? 2 : 1) result += text[i];
  return result;
}

std::string TagText::value() const {
  if (form == Form::cell) return on_one_line(std::string(text));
  if (form == Form::quoted_cell) return on_one_line(without_doubled_quotes(text));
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
