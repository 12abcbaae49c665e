#pragma once

#include "notation/game_text.hpp"
#include "notation/json_game.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"
#include "record/tree_builder.hpp"

namespace kavade {

/// Whether a Reading gets its record. Building one halves the speed.
enum class Detail : bool { findings, record };

/// Reads and checks one game at a time, in either notation.
class GameReader {
 public:
  GameReader(Defaults defaults, Detail detail) : headers_(std::move(defaults)), detail_(detail) {}

  /// The result lasts until the next call, and its spans as long as the batch's text.
  Reading& read(const Batch& batch, const GameText& text);

 private:
  void read_kgn(const Batch& batch, const GameText& text);
  void read_json(const GameText& text);
  const Header& replay(std::span<const TagText> tags, Span body, Span movetext, Detail detail);
  void conclude(const Header& header, Span body);

  HeaderReader headers_;
  Detail detail_;
  TreeBuilder builder_;
  JsonGame json_;
  Reading reading_;
};

}  // namespace kavade
