#pragma once

#include <array>
#include <string>

#include "findings/finding.hpp"
#include "rules/game_info.hpp"
#include "text/words.hpp"

namespace kavade {

/// In canonical order.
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
  setup,
  seed,
  other,
};

inline constexpr std::array<std::string_view, static_cast<size_t>(TagId::other)> tag_names{
    "Game",    "Rules",   "Event",  "Site",        "Date",   "Round", "Player1", "Player2",
    "Player3", "Player4", "Result", "Termination", "Ruling", "Setup", "Seed"};

constexpr std::string_view name_of(TagId id) { return tag_names[static_cast<size_t>(id)]; }

constexpr TagId player_tag(int seat) {
  return static_cast<TagId>(static_cast<int>(TagId::player1) + seat);
}

TagId identify_tag(std::string_view name);

/// The Player tag that a colour of the game stands for; `other` for any other name.
TagId tag_for_colour(const GameInfo* game, std::string_view name);

/// A tag that cannot be read, or that has two values.
struct TagFault {
  TagId id;
  std::string message;
};

/// A tag as it stands in the input.
struct TagText {
  enum class Form : uint8_t { escaped, literal, broken };

  TagId id;
  Form form;
  std::string_view name;
  std::string_view text;
  Span place;

  /// The text with its escapes undone.
  std::string value() const;
};

}  // namespace kavade
