// Annotated games as a booklet to print or to read on a phone: the moves with their comments and
// variations, numbered diagrams, and the puzzles' answers at the back. It is HTML with no script.

#pragma once

#include <functional>

#include "render/svg_shapes.hpp"
#include "study/study_game.hpp"

namespace kavade {

/// A booklet is written as it is made, and only the answers are held until the end.
class Booklet {
 public:
  using Sink = std::function<void(std::string_view)>;

  /// Takes some HTML, and returns whether more is wanted.
  using Writer = std::function<bool(std::string_view)>;

  /// What the diagrams of a whole booklet share.
  struct Figures {
    size_t diagrams = 0;
    svg::SharedShapes shapes;
  };

  /// Past `room` bytes, a game's moves are cut short.
  explicit Booklet(Sink sink, size_t room = SIZE_MAX) : sink_(std::move(sink)), room_(room) {}

  /// Writes one more game. The `shown` tags are printed under its heading.
  void add(const StudyGame& game, std::span<const Tag> shown = {});
  bool is_full() const { return size_ + answers_.size() > room_; }

  /// Writes what follows the last game.
  void finish();

  /// These go round the rest, to make a page of it.
  static std::string page_head(const std::string& title);
  static std::string page_tail();

  /// The styles alone, for a booklet inside another page. They touch nothing outside it.
  static std::string_view styles();

 private:
  void add_game(const StudyGame& game, std::span<const Tag> shown);
  void add_puzzle(const StudyGame& puzzle);
  void write(std::string_view html);

  Sink sink_;
  size_t room_;
  size_t size_ = 0;
  Figures figures_;
  size_t games_ = 0;
  size_t puzzles_ = 0;
  std::string answers_;
};

}  // namespace kavade
