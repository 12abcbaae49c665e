#pragma once

#include "record/record.hpp"
#include "search/appraiser.hpp"

namespace kavade {

/// From the mildest.
struct Lapse {
  double least_loss;
  int mark;
};
inline constexpr std::array<Lapse, 3> lapses{{{0.05, 6}, {0.12, 2}, {0.25, 4}}};

/// What a play is worth beside the best one.
struct Judgement {
  Advice after;      ///< The position that it led to.
  double score = 0;  ///< The mover's there.
  double loss = 0;
  bool is_exact = false;

  /// From where the play began. It starts as the play did for as long as it can.
  std::vector<Action> better{};
  size_t moves_shared = 0;

  /// How many of `lapses` the loss reaches.
  size_t grade() const;
};

/// The game must have a move to choose, and `play` is the one that was made there. It is blamed
/// only if a second, harder search agrees.
Judgement judge_play(Appraiser& appraiser, GameFeed& game, std::span<const Action> play);

/// The play that begins at `line[from]`, where the game is in `state`. Empty if there was no choice
/// of move: for a throw, a pass, or a move that was made while a throw was still owed.
std::vector<Action> play_at(const State& state, const Line& line, size_t from);

/// The actions as they are written, with spaces between.
std::string line_text(const State& start, std::span<const Action> actions);

}  // namespace kavade
