// The tags that KGN knows, how a typed name is matched to one, and TagText, a tag as it stands in
// the input.

#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "findings/finding.hpp"
#include "rules/game_info.hpp"
#include "text/words.hpp"

namespace kavade {

/// The known tags, in the order in which they are written.
enum class TagId : uint8_t {
  game,
  rules,
  event,
  site,
  date,
  round,
  player1,
  player2,
  player3,
  player4,
  result,
  termination,
  ruling,
  appeal,
  absent,
  setup,
  seed,
  other,
};

inline constexpr std::array<std::string_view, static_cast<size_t>(TagId::other)> tag_names{
    "Game",    "Rules",   "Event",   "Site",    "Date",   "Round",
    "Player1", "Player2", "Player3", "Player4", "Result", "Termination",
    "Ruling",  "Appeal",  "Absent",  "Setup",   "Seed"};

/// In a sheet or a table, this tag gives the result in words.
inline constexpr std::string_view winner_tag = "Winner";

/// The tags in which an exported event carries its settings.
inline constexpr std::array<std::string_view, 6> event_setting_tags{
    "EventTieBreaks", "EventTeams", "EventBest", "EventShow", "EventApart", "EventSeen"};

constexpr std::string_view name_of(TagId id) { return tag_names[static_cast<size_t>(id)]; }

constexpr TagId player_tag(int seat) {
  return static_cast<TagId>(static_cast<int>(TagId::player1) + seat);
}

// A perfect hash of the known names, so that identifying a tag takes one string comparison.
namespace tag_hash {

inline constexpr size_t hash_size = 64;

constexpr size_t hash_of(std::string_view name) {
  const auto letter = [](char c) { return static_cast<size_t>(to_lower(c)); };
  return (letter(name.front()) + letter(name.back()) + 7 * name.size()) % hash_size;
}

inline constexpr auto tags_by_hash = [] {
  std::array<TagId, hash_size> table{};
  table.fill(TagId::other);
  for (size_t id = 0; id < tag_names.size(); ++id)
    table[hash_of(tag_names[id])] = static_cast<TagId>(id);
  return table;
}();
static_assert(hash_size - std::ranges::count(tags_by_hash, TagId::other) == tag_names.size(),
              "two tags have one hash");

}  // namespace tag_hash

/// The fast path of `identify_tag`, for a name of ASCII letters and digits. It must not be empty.
constexpr TagId identify_tidy_tag(std::string_view name) {
  assert(!name.empty());
  const TagId guess = tag_hash::tags_by_hash[tag_hash::hash_of(name)];
  return guess != TagId::other && equal_ignoring_case(name, name_of(guess)) ? guess : TagId::other;
}

TagId identify_tag(std::string_view name);

/// The Player tag that a colour of the game stands for; `other` for any other name.
TagId tag_for_colour(const GameInfo* game, std::string_view name);

/// The proper name of a tag that a heading or a table's column may name; empty for any other.
std::string_view heading_name_for(std::string_view name);

/// The known name that is one typing error away from `name`, or empty if there is none.
std::string_view intended_tag_name(const GameInfo* game, std::string_view name);

/// Undoes CSV's quoting, in which "" stands for one quote.
std::string without_doubled_quotes(std::string_view text);

/// A tag that cannot be read, or that has two values.
struct TagFault {
  TagId id;
  std::string message;
};

/// A tag as it stands in the input.
struct TagText {
  enum class Form : uint8_t {
    escaped,
    literal,
    cell,  ///< A table's cell, which may have several lines.
    quoted_cell,
    broken,
  };

  TagId id;
  Form form;
  std::string_view name;
  std::string_view text;
  SourceText place;

  /// The text with its escapes undone.
  std::string value() const;
};

/// Whether it is a Ruling, or an Appeal against one.
inline bool is_a_decision(const TagText& tag) {
  return tag.id == TagId::ruling || tag.id == TagId::appeal;
}

/// Whether it is a Player tag, or is named for a colour of any game.
bool names_a_player(const TagText& tag);
bool is_players_tag(std::string_view name);

}  // namespace kavade
