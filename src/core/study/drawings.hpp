// The arrows and highlights that an author draws on a position. They are kept in its comments, as
// lichess keeps them: [%cal Gc1e1] is a green arrow, and [%csl Rb2] a red highlight.

#pragma once

#include <string>
#include <vector>

#include "rules/state.hpp"

namespace kavade {

/// An arrow between two cells of a Layout, or a highlight if they are the same cell.
struct Drawing {
  static constexpr std::string_view colours = "GRYB";

  char colour;
  size_t from;
  size_t to;

  bool is_arrow() const { return from != to; }
  size_t colour_number() const { return colours.find(colour); }
  bool operator==(const Drawing&) const = default;
};

struct Drawings {
  std::vector<Drawing> items;
  std::vector<std::string> unread;  ///< The words that name no colour or no square of this board.

  /// Start and End are those of the seat that is to play in `state`.
  static Drawings in(const std::vector<std::string>& comments, const State& state);

  /// The commands that say all of this, for a comment. It is empty if there is nothing to say.
  std::string commands(const State& state) const;

  /// Each one in words, such as "a green arrow from c1 to e1", for a view that cannot draw.
  std::vector<std::string> descriptions(const State& state) const;

  /// Says which words could not be drawn. It is empty if all could.
  std::string complaint() const;
};

}  // namespace kavade
