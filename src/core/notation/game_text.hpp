// A file as the splitters leave it: cut into games, each with its tags and its passages of play,
// but not yet checked. Everything here is a view of the batch's text.

#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "findings/finding.hpp"
#include "record/embedded.hpp"
#include "record/tags.hpp"

namespace kavade {

inline constexpr size_t largest_game = size_t{16} << 20U;

/// Typed sheets and tables count as KGN, which is what they are written out as.
enum class Format : uint8_t { kgn, json, jsonl };

/// Whether to try the grammar's fast paths first. Only a test wants the definition alone.
enum class Route : bool { fastest, definition };

/// A stretch of a game's play. KGN has one; a chat has one for each message, and a table for each
/// cell.
struct Passage {
  enum class Kind : uint8_t {
    movetext,
    words,   ///< A line that may be the result in words.
    number,  ///< A Turn cell.
    throws,  ///< A Throw cell.
    comment,
    aside,    ///< Text among the game's lines that is no part of it.
    bad_row,  ///< A cell that its row has no room for, or whose quote is left open.
  };

  Kind kind;
  SourceText text;
  bool is_quoted = false;  ///< Its quotes are doubled.
  const std::string* column =
      nullptr;  ///< It is set for a comment from a column of the user's own.

  /// What a record holds for a comment that is this passage, or a part of it.
  std::string comment_of(std::string_view part) const {
    const std::string words = is_quoted ? without_doubled_quotes(part) : std::string(part);
    return column != nullptr ? private_comment(words, *column) : words;
  }
};

/// One game's stretch of a file, or a stretch that holds no game.
struct GameText {
  enum class Kind : uint8_t {
    game,
    too_large,   ///< A game past the limit, or the first piece of it.
    remainder,   ///< More of something that has been reported already.
    table_head,  ///< A table's header, or rows that are only a title.
    no_game,     ///< Something else, which `code` and `message` describe.
  };

  /// How it was typed. From `chat` on, it is another program's export.
  enum class Form : uint8_t { kgn, headings, chat, column, table };

  Kind kind = Kind::game;
  Form form = Form::kgn;
  SourceText whole{};  ///< With its title.
  SourceText title{};
  SourceText body{};  ///< From the first tag on.
  size_t first_tag = 0;
  size_t tag_count = 0;
  size_t first_passage = 0;
  size_t passage_count = 0;
  bool has_misplaced_tag = false;  ///< Its first seems meant for the game above.
  bool is_tidy = false;            ///< It took the fast path.
  std::vector<Finding> doubts{};   ///< What the splitter had to guess, or passed over.
  uint64_t number = 0;
  Code code = Code::none;
  std::string message{};

  bool is_game() const { return kind == Kind::game || kind == Kind::too_large; }
  bool is_export() const { return form >= Form::chat; }

  static GameText complaint(SourceText place, Code code, std::string message) {
    return {.kind = Kind::no_game, .whole = place, .code = code, .message = std::move(message)};
  }
};

/// Some whole games of one file, with the text that their spans point into.
struct Batch {
  std::string file;
  Format format = Format::kgn;
  std::string text{};
  Location origin{};
  std::string undecodable{};   ///< If some bytes were not valid, the message for each U+FFFD.
  std::vector<size_t> cuts{};  ///< Where a spreadsheet's quotes were taken out of the text.
  std::shared_ptr<const TabMap> tab{};  ///< It is set if the text was made of a workbook's tab.
  std::vector<GameText> games{};
  std::vector<TagText> tags{};
  std::vector<Passage> passages{};

  /// Keeps alive what a table's tags take from rows that an earlier batch held.
  std::vector<std::shared_ptr<const void>> borrowed{};

  std::span<const TagText> tags_of(const GameText& game) const {
    return std::span(tags).subspan(game.first_tag, game.tag_count);
  }

  std::span<const Passage> passages_of(const GameText& game) const {
    return std::span(passages).subspan(game.first_passage, game.passage_count);
  }

  /// A game whose tags and passages are those added from now until end_game().
  GameText begin_game() const {
    return {.first_tag = tags.size(), .first_passage = passages.size()};
  }

  void end_game(GameText& game) const {
    game.tag_count = tags.size() - game.first_tag;
    game.passage_count = passages.size() - game.first_passage;
  }

  Locator locator() const { return {text, origin, cuts, tab.get()}; }
};

}  // namespace kavade
