// Draws a board in SVG: a fixed background, and for each position the figures that lie on it. The
// page and the picture files both use it, so each game is drawn in only one place.

#pragma once

#include "render/svg_shapes.hpp"
#include "study/board_view.hpp"

namespace kavade {

class BoardPicture {
 public:
  /// The layers, from the bottom up. Figures in one layer never overlap, so their order is free.
  enum class Layer : uint8_t { under, track, pieces, over, words };

  struct Figure {
    Layer layer;
    std::string svg;

    /// For a piece, which one it is, and the part of its cell that stands for it.
    std::optional<std::pair<PlacedPiece, svg::Box>> piece{};
  };

  explicit BoardPicture(const State& state);

  double width() const { return width_; }

  /// The height when the `words` layer is left out.
  double wordless_height() const;
  const Layout& layout() const { return layout_; }
  svg::Box box_of(size_t cell) const;

  /// `lettering` scales the names of the squares, for a board that is shown small.
  std::string background(double height, double lettering = 1) const;

  /// The figures of one position, sorted by layer, for a board of the wordless height.
  std::vector<Figure> figures(const BoardView& view) const {
    return figures(view, wordless_shells_top_);
  }

  /// The board without its words, to stand in a page. `description` is for those who cannot see it.
  /// `overlay` is more SVG, to lie on top.
  std::string inline_svg(svg::SharedShapes& shapes, const BoardView& view,
                         std::string_view description, std::string_view overlay = "") const;

  /// An arrow for each move of a play, for an `overlay`.
  std::string arrows_of(const State& before, std::span<const Action> play,
                        svg::Verdict verdict) const;

  /// One such arrow by itself, to stand in a line of text.
  static std::string sample_arrow(svg::Verdict verdict);

  /// One of a seat's pieces by itself, to stand in a line of text.
  std::string token_of(svg::SharedShapes& shapes, int seat) const;

  /// Makes a whole SVG file, with the lines of `heading` above the board and `remarks` below it.
  std::string document(const BoardView& view, const std::vector<std::string>& heading,
                       const std::vector<std::string>& remarks) const;

 private:
  std::vector<Figure> figures(const BoardView& view, double shells_top) const;
  std::string draw_cell(size_t index, double lettering) const;
  std::string draw_coordinates(double lettering) const;
  std::string draw_track(int seat) const;
  void add_pile(std::vector<Figure>& figures, size_t cell,
                const std::vector<PlacedPiece>& pile) const;
  void add_last_move(std::vector<Figure>& figures, const BoardView::LastMove& move) const;
  void add_drawing(std::vector<Figure>& figures, const Drawing& drawing) const;
  void add_status(std::vector<Figure>& figures, const BoardView& view, double shells_top) const;

  const GameInfo& game_;
  Layout layout_;
  double unit_;  ///< The side of a cell.
  double width_;
  double board_bottom_ = 0;
  double height_;
  double wordless_shells_top_;
  std::vector<std::string> tracks_;  ///< The drawing of each seat's route.
};

}  // namespace kavade
