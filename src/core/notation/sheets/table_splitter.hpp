// Cuts the rows of a table into games. A game is one row, or a run of rows if the table has a Turn
// or a Throw column. kavade-sheets(5) has the rules.

#pragma once

#include "notation/game_text.hpp"
#include "notation/sheets/cells.hpp"

namespace kavade {

/// Whether a column with this heading holds play, or a tag that Kavade knows.
bool is_known_column(const std::string& heading);

/// Cuts a table's rows into games. It is cheap to copy, so that a game can be tried again.
class TableSplitter {
 public:
  /// Reads the header that `text` starts with, below its title rows.
  GameText begin(SourceText text, SourceText title);

  /// Whether a table has begun, and goes on with this text.
  bool goes_on(SourceText text);

  /// `is_last` says that the file ends with the text.
  GameText split(SourceText text, bool is_last, Batch& batch);

  /// Where the next game starts, in the rows of one that is being skipped.
  size_t find_next_game(SourceText text) const;

  bool is_open() const { return columns_ != nullptr; }

 private:
  struct Columns;
  class Game;

  /// The tags that go on into a game whose cells for them are empty.
  using Carried = std::vector<std::pair<TagId, std::shared_ptr<const std::string>>>;

  bool ends_at(SourceText text) const;
  void carry_tags(GameText& game, Batch& batch);

  std::shared_ptr<const Columns> columns_;
  std::shared_ptr<const Carried> carried_;
};

}  // namespace kavade
