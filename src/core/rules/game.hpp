// The Game concept, which every game implements, and the generic rules built on it: listing,
// checking and applying actions. Hot loops use these templates directly; other code uses State.

#pragma once

#include <concepts>
#include <span>
#include <string>

#include "findings/code.hpp"
#include "rules/action.hpp"
#include "rules/game_info.hpp"
#include "rules/result.hpp"
#include "rules/scene.hpp"

namespace kavade {

// These are in reason.hpp, which only the code that explains moves has to include.
struct Phrasebook;
struct Reason;
struct Runner;

/// A game object holds only its options. A Position is a small value that is copied, so no move is
/// ever undone. A Written is a move as parsed from text, before it has been checked.
template <class G>
concept Game = requires(const G game, typename G::Position position, typename G::Written written,
                        Move move, ActionList list, std::string text, PositionText position_text,
                        Options options, std::span<float> features) {
  requires G::max_actions <= ActionList::capacity;
  requires G::options.size() <= Options::capacity;
  { G::info } -> std::convertible_to<GameInfo>;
  typename G::MoveRule;
  typename G::PositionRule;
  G(options);
  { game.seats() } -> std::same_as<int>;
  { game.start() } -> std::same_as<typename G::Position>;
  { position.turn } -> std::convertible_to<Turn>;

  // `check` is the one legality check, and fills in `move`. `explain` turns its code into a
  // message.
  { game.check(position, written, move) } -> std::same_as<Code>;
  { game.explain(position, written, Code::none) } -> std::same_as<std::string>;
  game.add_moves(position, list);
  game.play(position, move);
  game.pass(position);
  { game.is_dead(position) } -> std::same_as<bool>;
  { game.places(position) } -> std::same_as<Places>;

  // A game with throws must accept one. A game without them can repeat, so it must hash its
  // positions.
  requires(G::info.has_throws ? requires { game.take_throw(position, 1); } : requires {
    { G::key(position) } -> std::same_as<uint64_t>;
  });

  // The hand-written static evaluation, for a position that is not over.
  { game.expected_scores(position) } -> std::same_as<ExpectedScores>;

  // The two readers are given only text that MoveRule or PositionRule has matched.
  { G::read_move(text) } -> std::same_as<typename G::Written>;
  { game.read_position(text) } -> std::same_as<Checked<typename G::Position>>;
  game.write_move(text, position, move);
  game.write_position(position_text, position);
  { game.parts(position, move) } -> std::same_as<MoveParts>;

  { game.layout() } -> std::same_as<Layout>;
  { game.pieces(position) } -> std::same_as<std::vector<PlacedPiece>>;

  // For explaining a mistake, as reason.hpp describes. A race also has `runners` and `has_runner`.
  { game.phrasebook(move) } -> std::same_as<const Phrasebook&>;
  &G::reasons;

  // For learners, both from the mover's side: a legal move's id, which is below `move_id_count`,
  // and the board as `feature_count` numbers, which start as zeros. encoding.hpp adds what all
  // games share. Saved models depend on both, so neither may change from one release to the next.
  { game.move_id_count() } -> std::same_as<int>;
  { game.move_id(position, move) } -> std::same_as<int>;
  { game.feature_count() } -> std::same_as<int>;
  game.write_features(features, position);
};

/// The shells that the game is played with: four, unless it says otherwise.
template <Game G>
constexpr Shells shells_of(const G& game) {
  if constexpr (requires { game.shells(); }) return game.shells();
  return Shells::four();
}

template <Game G>
constexpr bool earns_another_throw(const G& game, int value) {
  if constexpr (requires { game.earns_another_throw(value); })
    return game.earns_another_throw(value);
  return shells_of(game).is_high(value);
}

template <Game G>
bool is_over(const G& game, const typename G::Position& position) {
  if constexpr (G::info.has_throws) return position.turn.ended;
  return position.turn.ended || game.is_dead(position);
}

/// Lists the legal actions. While a throw is owed, only throws are listed, although a record may
/// also spend a throw before making the next. The list never has an out, and is empty once
/// the game is over.
template <Game G>
ActionList legal_actions(const G& game, const typename G::Position& position) {
  ActionList list;
  if (position.turn.ended) return list;
  if (position.turn.owed > 0) {
    const Shells shells = shells_of(game);
    for (const int value : shells.values()) list.add(Action::throwing(value));
    return list;
  }
  game.add_moves(position, list);
  if (list.empty() && !is_over(game, position)) list.add(Action::passing());
  return list;
}

template <Game G>
bool must_pass(const G& game, const typename G::Position& position) {
  if constexpr (requires { game.can_move(position); }) {
    if (game.can_move(position)) return false;
  }
  const ActionList list = legal_actions(game, position);
  return !list.empty() && list[0].is_pass();
}

template <Game G>
Code check_throw(const G& game, const typename G::Position& position, uint64_t value) {
  if (position.turn.ended) return Code::game_over;
  if (!G::info.has_throws) return Code::no_throws;
  if (!shells_of(game).can_throw(value)) return Code::bad_throw;
  if (position.turn.owed == 0) return Code::throw_not_owed;
  return position.turn.pool.size() < Pool::limit ? Code::none : Code::pool_too_large;
}

template <Game G>
Code check_pass(const G& game, const typename G::Position& position) {
  if (must_pass(game, position)) return Code::none;
  if (is_over(game, position)) return Code::game_over;
  return position.turn.owed > 0 ? Code::throw_owed : Code::must_move;
}

template <Game G>
Code check_move(const G& game, const typename G::Position& position,
                const typename G::Written& written, Move& move) {
  if (position.turn.ended) return Code::game_over;
  if (G::info.has_throws && position.turn.pool.empty()) return Code::throw_owed;
  const Code code = game.check(position, written, move);
  return code != Code::none && is_over(game, position) ? Code::game_over : code;
}

/// A seat may leave at any moment, in or out of turn, if the game is for more than two.
template <Game G>
Code check_out(const G& game, const typename G::Position& position, int seat) {
  if (is_over(game, position)) return Code::game_over;
  const bool can_leave =
      game.seats() > 2 && seat >= 0 && seat < game.seats() && !game.places(position).includes(seat);
  return can_leave ? Code::none : Code::cannot_leave;
}

/// The action must be legal.
template <Game G>
void apply_action(const G& game, typename G::Position& position, Action action) {
  assert(!position.turn.ended);
  assert(!action.is_pass() || must_pass(game, position));
  assert(!action.is_throw() || (position.turn.owed > 0 && shells_of(game).can_throw(action.value)));
  if (action.is_move()) {
    game.play(position, action.move);
  } else if (action.is_pass()) {
    game.pass(position);
  } else if (action.is_out()) {
    assert(check_out(game, position, action.value) == Code::none);
    if constexpr (requires { game.leave(position, 0); }) game.leave(position, action.value);
  } else if constexpr (G::info.has_throws) {
    game.take_throw(position, action.value);
  }
}

/// Perft, the usual test of a move generator: counts the action sequences of length `depth`.
template <Game G>
uint64_t perft(const G& game, const typename G::Position& position, int depth) {
  assert(depth >= 0);
  if (depth == 0) return 1;
  const ActionList actions = legal_actions(game, position);
  if (depth == 1) return actions.size();
  uint64_t count = 0;
  for (const Action action : actions) {
    typename G::Position next = position;
    apply_action(game, next, action);
    count += perft(game, next, depth - 1);
  }
  return count;
}

/// In a game without throws, this many occurrences of a position let a draw be claimed.
inline constexpr int occurrences_for_draw = 3;

}  // namespace kavade
