// What an engine has to say to someone who is playing: a hint, and what a move cost. Each comes
// with its reason.

#pragma once

#include "analysis/explanation.hpp"
#include "analysis/players.hpp"

namespace kavade {

/// Someone at a terminal has to type a move, and someone at a screen finds it on a button.
enum class MoveStyle : bool { notation, words };

/// Suggests the best play in the position that the actions lead to.
std::string hint_text(Engine& engine, const State& start, std::span<const Action> actions,
                      MoveStyle style = MoveStyle::notation);

struct JudgedPlay {
  size_t first;  ///< How many actions come before it.
  StatePtr before;
  std::vector<Action> play;
  bool is_whole;  ///< No throw is left to spend.
  MoveAnalysis analysis;
  Explanation explanation;
};

/// Judges the last play that one of `seats` made, if there is one.
std::optional<JudgedPlay> judge_last_play(Engine& engine, const State& start,
                                          std::span<const Action> actions, SeatSet seats);

/// Says how much expected score that play lost.
std::string cost_text(Engine& engine, const State& start, std::span<const Action> actions,
                      SeatSet seats, MoveStyle style = MoveStyle::notation);

}  // namespace kavade
