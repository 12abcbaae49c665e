#pragma once

#include "render/svg_shapes.hpp"
#include "study/board_view.hpp"

namespace kavade {

/// Draws one board in SVG: a background, and for each position the figures that lie on it. The page
/// and the picture file both use it, so there is one drawing of each game.
class BoardPicture {
 public:
  /// Figures of a layer never overlap, so their order within it is free.
  enum class Layer : uint8_t { under, track, pieces, over, words };

  struct Figure {
    Layer layer;
    std::string svg;

    /// For a piece in a stack, which can be chosen by itself.
    std::optional<std::pair<PlacedPiece, svg::Box>> tier{};
  };

  explicit BoardPicture(const State& state);

  double width() const { return width_; }
  double height() const { return height_; }

  /// Without the layer of words.
  double wordless_height() const;
  const Layout& layout() const { return layout_; }
  svg::Box box_of(size_t cell) const;

  std::string background() const { return background(height_); }
  std::string background(double height) const;

  /// By layer.
  std::vector<Figure> figures(const BoardView& view) const;

  /// A whole file. The lines of `heading` stand above the board, and those of `remarks` below.
  std::string document(const BoardView& view, const std::vector<std::string>& heading,
                       const std::vector<std::string>& remarks) const;

 private:
  std::string draw_cell(size_t index) const;
  std::string draw_coordinates() const;
  std::string draw_track(int seat) const;
  void add_pile(std::vector<Figure>& figures, size_t cell,
                const std::vector<PlacedPiece>& pile) const;
  void add_last_move(std::vector<Figure>& figures, const BoardView::LastMove& move) const;
  void add_status(std::vector<Figure>& figures, const BoardView& view) const;

  const GameInfo& game_;
  Layout layout_;
  double unit_;
  double width_;
  double board_bottom_ = 0;
  double height_;
  std::vector<std::string> tracks_;
};

}  // namespace kavade
