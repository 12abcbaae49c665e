// A board and its pieces as plain data. Each game fills these in, so that the text and SVG
// renderers need to know no game.

#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "rules/squares.hpp"

namespace kavade {

struct Cell {
  enum class Kind : uint8_t {
    square,
    rim,    ///< Set apart from the middle of the board.
    safe,   ///< Drawn with a cross.
    point,  ///< Where lines meet.
    tray,   ///< One seat's place off the track: Start, End or the hand.
  };

  Kind kind;
  std::string name;  ///< The name that MoveParts uses.
  double x;          ///< x and y are measured in cells from the top left.
  double y;
  int owner = -1;  ///< The seat whose tray, home or first square it is.
  double width = 1;
};

struct Layout {
  /// How pieces share a cell.
  enum class Piling : uint8_t { alone, side_by_side, stacked };

  int columns;
  int rows;  ///< Columns and rows count the board itself; trays may lie outside.
  Piling piling;
  bool has_coordinates;  ///< Otherwise each square shows its name.
  std::vector<Cell> cells{};
  std::vector<std::pair<size_t, size_t>> lines{};
  std::vector<std::vector<size_t>> tracks{};  ///< The cells that each seat goes through.

  /// A square board whose cells stand in the order of Square::index.
  static Layout grid(int size, Cell::Kind kind, Piling piling) {
    Layout layout{size, size, piling, true};
    for (int index = 0; index < size * size; ++index) {
      const Square square = Square::at(index, size);
      layout.cells.push_back(
          {kind, square.text(), static_cast<double>(square.file), size - 1.0 - square.rank});
    }
    return layout;
  }

  /// The index of the named cell, which must exist. `seat` chooses among trays, and the hand's name
  /// is empty.
  size_t find(std::string_view name, int seat) const {
    const auto found = std::ranges::find_if(cells, [&](const Cell& cell) {
      return cell.name == name && (cell.kind != Cell::Kind::tray || cell.owner == seat);
    });
    assert(found != cells.end());
    return static_cast<size_t>(found - cells.begin());
  }
};

/// Pieces are listed from the bottom of their stack up.
struct PlacedPiece {
  std::string cell;
  int seat;
  char letter;
  int size = 0;  ///< 0 is the biggest.
  bool fixed = false;
  bool is_pair = false;  ///< Two tokens that move as one.
  std::string name{};    ///< The name that MoveParts uses.
};

}  // namespace kavade
