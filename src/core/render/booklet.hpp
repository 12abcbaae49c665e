// Annotated games as a booklet to print or to read on a phone: the moves with their comments and
// side lines, numbered diagrams, and the puzzles' answers at the back. It is HTML with no script.

#pragma once

#include "study/study_game.hpp"

namespace kavade {

/// A booklet is written a game at a time, and only the answers are held until the end.
class Booklet {
 public:
  /// Returns the HTML for one more game. The `shown` tags are printed under its heading.
  std::string add(const StudyGame& game, std::span<const Tag> shown = {});

  /// Returns the HTML that follows the last game.
  std::string finish() const;

  /// These go round the rest, to make a page of it.
  static std::string page_head(const std::string& title);
  static std::string page_tail();

  /// The styles alone, for a booklet inside another page. They touch nothing outside it.
  static std::string_view styles();

 private:
  std::string add_game(const StudyGame& game, std::span<const Tag> shown);
  std::string add_puzzle(const StudyGame& puzzle);

  size_t games_ = 0;
  size_t diagrams_ = 0;
  size_t puzzles_ = 0;
  std::string answers_;
};

}  // namespace kavade
