#pragma once

#include "study/live_game.hpp"
#include "system/line_buffer.hpp"
#include "system/output.hpp"
#include "terminal/saved_game.hpp"
#include "ugi/engines.hpp"

namespace kavade {

/// Null for a seat that a person plays.
using Seating = std::array<std::unique_ptr<Engine>, max_seats>;

struct PlayStyle {
  bool typed_throws = false;
  bool says_costs = false;  ///< After each play of a person's.
};

/// A game at a prompt. It is saved before every wait, so that nothing can lose it.
class PlaySession {
 public:
  PlaySession(LiveGame& game, Seating seating, PlayStyle style, SavedGame& file, Output& out);

  /// Until the game ends, the player quits or the input does. It may throw Interrupted, an
  /// EngineFault or a Failure.
  void run();

 private:
  bool has_engine() const;
  bool end_if_decided();
  bool act_for_program();
  void play(Action action);
  std::optional<std::string> read_line();

  /// These return whether the session goes on.
  bool obey(const std::string& line);
  bool claim_draw();

  void enter_actions(std::string_view words);
  void undo();
  void say_cost();
  void say(const std::string& text);

  LiveGame& game_;
  Seating seating_;
  bool typed_throws_;
  bool says_costs_;
  SavedGame& file_;
  Output& out_;
  std::unique_ptr<Engine> analysis_engine_ = analysis_engine({});
  LineBuffer input_;
  bool board_is_stale_ = true;
};

}  // namespace kavade
