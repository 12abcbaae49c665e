#pragma once

#include "notation/game_text.hpp"
#include "notation/json_game.hpp"
#include "notation/movetext.hpp"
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
      : headers_(std::move(defaults)), detail_(detail), replays_(route) {}

  /// The result lasts until the next call, and its spans as long as the batch's text.
  Reading& read(const Batch& batch, const GameText& text);

 private:
  void read_text(const Batch& batch, const GameText& text);
  void read_json(const GameText& text);

  /// `feed(header, builder)` gives the play, if the tags leave any to replay.
  template <class Replay>
  const Header& replay(std::span<const TagText> tags, Span body, Detail detail, Replay feed);
  void conclude(const Header& header, Span body, bool is_table);

  HeaderReader headers_;
  Detail detail_;
  Replays replays_;
  TreeBuilder builder_;
  JsonGame json_;
  Reading reading_;
};

}  // namespace kavade
