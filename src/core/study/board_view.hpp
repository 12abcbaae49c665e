#pragma once

#include <optional>

#include "rules/state.hpp"

namespace kavade {

/// A position with how it was reached: all that a drawing of it shows.
struct BoardView {
  struct LastMove {
    MoveParts parts;
    int seat;
  };

  std::shared_ptr<const State> state;
  std::optional<LastMove> last_move{};
  int last_throw = 0;  ///< Shown until the next one; 0 before the first.
  int thrower = 0;

  BoardView after(Action action) const;

  /// "Light to throw", "Seat 2 to spend 2 and 4", "Red has won (0-1)".
  /// With `names`, those stand for the seats.
  std::string status(const std::vector<std::string>& names = {}) const;

  /// "Captured: LS, DC", or nothing.
  std::string captures() const;

  /// For each cell of the layout, its pieces from the bottom up.
  std::vector<std::vector<PlacedPiece>> piles(const Layout& layout) const;
};

}  // namespace kavade
