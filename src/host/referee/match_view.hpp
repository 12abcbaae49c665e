// What a spectator sees of a match while it runs. `Match::view` gives it.

#pragma once

#include "study/board_view.hpp"
#include "text/table.hpp"

namespace kavade {

/// A game in progress, or the last that a job played.
struct GameView {
  uint64_t number;                   ///< It counts from 0.
  std::vector<std::string> players;  ///< By seat.
  BoardView board;
};

struct MatchView {
  std::string title;
  uint64_t games_played = 0;
  std::string progress{};
  Table scores{};  ///< The report's table, with the leader first.
  std::vector<std::string> notes{};
  std::vector<GameView> games{};  ///< One for each job that has begun a game.
};

}  // namespace kavade
