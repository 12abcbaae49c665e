// The importer's way in. It tries the fast path for tidy KGN, and otherwise hands the text to the
// scanner of sheets or to the splitter of tables.

#pragma once

#include <optional>

#include "notation/sheets/chat.hpp"
#include "notation/sheets/table_splitter.hpp"

namespace kavade {

struct LineMemory;

/// Cuts text into games, in whatever mix of KGN, typed sheets and tables. It is cheap to copy, so
/// that a game can be tried again with more text.
class TextSplitter {
 public:
  explicit TextSplitter(Route route) : route_(route) {}

  /// The first game in `text`, which goes on from the last call. Nothing if the text is blank.
  /// `is_last` says that the file ends with it.
  std::optional<GameText> split(SourceText text, bool is_last, Batch& batch);

  /// Where the next game starts, in the text of one that is being skipped.
  size_t find_next_game(SourceText text) const;

 private:
  /// What tells whether the next game's first tags were meant for this one.
  struct Above {
    bool has_play = false;
    bool opens_with_game_tag = false;
    bool ends_in_blank_line = false;
    uint32_t tags = 0;  ///< A bit for each TagId.
  };

  std::optional<GameText> split_carefully(SourceText text, Batch& batch);
  bool has_misplaced_tag(const GameText& game, const Batch& batch) const;
  void remember(const GameText& game, const Batch& batch);

  Route route_;
  TableSplitter table_;
  Above above_;
  std::shared_ptr<LineMemory> memory_;
  std::shared_ptr<const std::string>
      speaker_;  ///< A chat's last sender. It is null until one is met.
};

}  // namespace kavade
