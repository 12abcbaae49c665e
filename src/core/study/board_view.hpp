// BoardView is all that a drawing of a position shows: the state, the last move and the last throw.
// Make one from the start, and call `after` for each action.

#pragma once

#include <optional>

#include "rules/pieces.hpp"
#include "study/drawings.hpp"

namespace kavade {

/// The colours in which the seats are drawn, in a game whose sides have none of their own.
inline constexpr std::array<std::string_view, max_seats> seat_colours{
    translatable("red"), translatable("blue"), translatable("yellow"), translatable("green")};

struct BoardView {
  struct LastMove {
    MoveParts parts;
    int seat;
  };

  std::shared_ptr<const State> state;
  std::optional<LastMove> last_move{};
  int last_throw = 0;  ///< It stays on show until the next throw, and is 0 before the first.
  int thrower = 0;
  std::vector<Drawing> drawings{};  ///< They belong to this position, and `after` drops them.

  BoardView after(Action action) const;

  /// Says whose turn it is, or how the game ended: "Light to throw", "Seat 2 to spend 2 and 4" or
  /// "Red has won (0-1)". If `names` are given, they stand for the seats.
  std::string status(const std::vector<std::string>& names = {}) const;

  /// Lists what the last move captured, as in "Captured: LS, DC". It is empty if that was nothing.
  std::string captures() const;

  /// For each cell of the layout, its pieces from the bottom up.
  std::vector<std::vector<PlacedPiece>> piles(const Layout& layout) const {
    return piles_of(*state, layout);
  }
};

}  // namespace kavade
