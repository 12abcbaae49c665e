#pragma once

// The core's face to Python and to the page: bytes in, and values out that own all they hold. With
// it come make_state() and State, for positions, and Record, for a game's tree.

#include <memory>

#include "record/header.hpp"
#include "record/ruling.hpp"
#include "rules/catalogue.hpp"
#include "search/engine_position.hpp"
#include "text/byte_source.hpp"

namespace kavade {

/// A finding that has outlived its text.
struct LocatedFinding {
  uint64_t line;
  uint64_t column;
  Severity severity;
  Code code;
  std::string message;  ///< With any hint.
  int turn;
  std::vector<std::string> legal;
};

/// A game as it was read, or a stretch of the input that holds none but has findings.
struct CheckedGame {
  uint64_t number;
  bool is_game;
  std::vector<LocatedFinding> findings;
  Record record;      ///< Up to any fault. `start` is null if the tags leave nothing to replay.
  std::string typed;  ///< A faulty game, as KGN will hold it.
  Ruling ruling;
  Ruling ruling_with_forfeits;

  bool is_valid() const;

  /// All of them, as the canonical form has them.
  std::vector<Tag> tags() const;

  /// Canonical, or as typed if it has an error. JSON cannot hold a game with an error.
  std::string kgn() const;
  Checked<std::string> json() const;
  std::string ruling_json(IllegalAction illegal) const;
};

/// Reads games in any form that we know, holding little more than one at a time.
class GameStream {
 public:
  /// `bytes` must outlive it. The name helps to tell damaged JSON from KGN.
  GameStream(ByteSource& bytes, Defaults defaults = {}, std::string name = "");
  ~GameStream();

  /// Nothing at the end.
  std::optional<CheckedGame> next();

 private:
  struct Reader;
  std::unique_ptr<Reader> reader_;
};

std::vector<CheckedGame> check_games(std::string_view bytes, const Defaults& defaults = {});

/// A move, a pass or a throw such as "4:", as a record may spell it.
Checked<Action> read_action(const State& state, std::string_view text);

/// The board as an SVG file, and as lines of text.
std::string state_picture(const State& state);
std::string state_diagram(const State& state);

}  // namespace kavade
