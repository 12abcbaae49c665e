// Checks the games of a batch. read_batch() and read_source() give each one to a visitor as a
// ParsedGame, which is what every operation on records works from.

#pragma once

#include <functional>

#include "findings/printing.hpp"
#include "notation/batch_source.hpp"
#include "notation/game_text.hpp"
#include "notation/json/json_game.hpp"
#include "notation/kgn/movetext.hpp"
#include "record/claims.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"
#include "record/tree_builder.hpp"

namespace kavade {

/// Whether a Reading gets its record. Building one halves the speed.
enum class Detail : bool { findings, record };

/// Reads and checks one game at a time, in any notation.
class GameReader {
 public:
  GameReader(Defaults defaults, Detail detail, Route route = Route::fastest)
      : headers_(std::move(defaults)), detail_(detail), movetext_(route) {}

  /// The result lasts until the next call, and its spans as long as the batch's text.
  Reading& read(const Batch& batch, const GameText& text);

 private:
  void read_text(const Batch& batch, const GameText& text);
  void read_json(const GameText& text);

  /// `feed(header, builder)` gives the play, if the tags leave any to replay.
  template <class Replay>
  const Header& replay(std::span<const TagText> tags, SourceText body, Detail detail, Replay feed);
  void conclude(const Header& header, SourceText body, ClaimForm form);

  HeaderReader headers_;
  Detail detail_;
  MovetextReader movetext_;
  TreeBuilder builder_;
  JsonGame json_;
  Reading reading_;
};

/// One game of a file, or one stretch that holds none, as a command sees it.
struct ParsedGame {
  const Batch& batch;
  const GameText& text;
  Format format;
  Reading& reading;
  Origin origin;

  bool is_game() const { return text.is_game(); }
  bool is_valid_game() const { return is_game() && reading.is_valid(); }

  /// Above a table's header. They are no part of any record.
  bool has_title_rows() const;

  /// Whether the record holds all that the text said, beyond doubt.
  bool was_read_whole() const;
  /// Whether it has a doubt that comes of how it was typed, and that rewriting it would hide.
  bool has_doubt_of_its_form() const;
};

using ParsedGameVisitor = std::function<void(const ParsedGame&)>;

inline ParsedGame parsed_game(const Batch& batch, const GameText& text, Reading& reading,
                              Locator& locator) {
  return {batch, text, batch.format, reading, {{batch.file, text.number}, locator}};
}

/// It lasts until the reader's next game.
inline ParsedGame parse_game(const Batch& batch, const GameText& text, GameReader& reader,
                             Locator& locator) {
  return parsed_game(batch, text, reader.read(batch, text), locator);
}

void read_batch(const Batch& batch, GameReader& reader, const ParsedGameVisitor& visit);
void read_source(const std::string& name, ByteSource& bytes, GameReader& reader,
                 const ParsedGameVisitor& visit, SourceOptions options = {});

}  // namespace kavade
