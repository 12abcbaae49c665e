// Actions and positions as the numbers that a learner needs: a fixed id for each action, and an
// observation of fixed length. Each game encodes its own moves and board, and these templates add
// the pass, the throws and the turn. kavade-python(7) gives every layout.

#pragma once

#include "rules/game.hpp"

namespace kavade {

/// How many different throws there are, which is none in a game without them.
template <Game G>
int throw_count(const G& game) {
  return G::info.has_throws ? static_cast<int>(shells_of(game).values().size()) : 0;
}

/// The moves have the lowest ids. Then comes the pass, and then the throws in ascending order.
template <Game G>
int action_id_count(const G& game) {
  return game.move_id_count() + 1 + throw_count(game);
}

/// The action must be legal. An out has no id, since no list of actions has one.
template <Game G>
int action_id(const G& game, const typename G::Position& position, Action action) {
  assert(!action.is_out());
  if (action.is_move()) return game.move_id(position, action.move);
  if (action.is_pass()) return game.move_id_count();
  return game.move_id_count() + 1 + static_cast<int>(shells_of(game).index_of(action.value));
}

template <Game G>
int observation_size(const G& game) {
  return game.feature_count() + (G::info.has_throws ? throw_count(game) + 1 : 0) + game.seats();
}

/// Writes the board, the pool's count of each throw, the throws owed, and a 1 for the seat to play.
/// `out` must hold `observation_size` zeros.
template <Game G>
void write_observation(std::span<float> out, const G& game, const typename G::Position& position) {
  assert(std::ssize(out) == observation_size(game));
  size_t next = game.feature_count();
  game.write_features(out.first(next), position);
  if constexpr (G::info.has_throws) {
    const Shells shells = shells_of(game);
    for (const int value : shells.values())
      out[next++] = static_cast<float>(position.turn.pool.count(value));
    out[next++] = position.turn.owed;
  }
  out[next + position.turn.seat] = 1;
}

}  // namespace kavade
