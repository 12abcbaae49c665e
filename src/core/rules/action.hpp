// The small value types that all games share: moves, actions, action lists and the turn.

#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/throws.hpp"
#include "text/words.hpp"

namespace kavade {

/// Seats count from 0 in the code, and from 1 in all text.
inline constexpr int max_seats = 4;

/// A move of a piece. Each game gives the three bytes its own meaning.
struct alignas(4) Move {
  uint8_t from;
  uint8_t to;
  uint8_t piece;

  bool operator==(const Move&) const = default;
};

constexpr Move make_move(int from, int to, int piece = 0) {
  return {static_cast<uint8_t>(from), static_cast<uint8_t>(to), static_cast<uint8_t>(piece)};
}

/// One step of a game: a throw, a move, a pass, or an "out", by which a seat leaves a game that
/// goes on without it. It is padded to eight bytes so that it is copied as one register.
struct alignas(8) Action {
  enum class Kind : uint8_t { pass, move, shells, out };

  Kind kind;
  uint8_t value;  ///< The number thrown, or the seat that leaves. Otherwise it is 0.
  Move move;

  static constexpr Action passing() { return {Kind::pass, 0, {}}; }
  static constexpr Action moving(Move move) { return {Kind::move, 0, move}; }
  static constexpr Action throwing(int value) {
    return {Kind::shells, static_cast<uint8_t>(value), {}};
  }

  static constexpr Action leaving(int seat) { return {Kind::out, static_cast<uint8_t>(seat), {}}; }

  constexpr bool is_out() const { return kind == Kind::out; }
  constexpr bool is_pass() const { return kind == Kind::pass; }
  constexpr bool is_move() const { return kind == Kind::move; }
  constexpr bool is_throw() const { return kind == Kind::shells; }
  constexpr uint64_t packed() const {
    uint64_t bytes = static_cast<uint8_t>(kind);
    for (const uint8_t byte : {value, move.from, move.to, move.piece}) bytes = bytes << 8U | byte;
    return bytes;
  }
  bool operator==(const Action&) const = default;
};

/// A move list of fixed capacity, which never allocates.
class ActionList {
 public:
  /// The Game concept checks that each game's `max_actions` fits.
  static constexpr size_t capacity = 42;

  void add(Action action) {
    assert(size_ < items_.size());
    items_[size_++] = action;
  }
  bool empty() const { return size_ == 0; }
  size_t size() const { return size_; }
  Action operator[](size_t index) const { return items_[index]; }
  Action* begin() { return items_.data(); }
  Action* end() { return items_.data() + size_; }
  const Action* begin() const { return items_.data(); }
  const Action* end() const { return items_.data() + size_; }

 private:
  std::array<Action, capacity> items_;
  size_t size_ = 0;
};

/// A buffer large enough for any position. The longest is Chowka Bara's, with a full pool and as
/// many throws owed.
using PositionText = ShortText<512>;

/// A move as separate fields, for JSON consumers and drawing code that cannot parse move text.
struct MoveParts {
  std::string piece;
  std::string from;  ///< Empty for a piece that comes from the hand.
  std::string to;
  std::vector<std::string> captured{};
};

/// Whose turn it is, the throws in hand (`pool`), and how many throws are still to be made
/// (`owed`). Every position has one.
struct Turn {
  Pool pool{};
  uint8_t seat = 0;
  uint8_t owed = 0;

  /// Set when the game is over. A game without throws may leave it unset in a dead position, where
  /// nobody can move, because detecting that is slow. Call `is_over` to be sure.
  bool ended = false;

  constexpr void hand_to(int next_seat, int throws_owed) {
    assert(next_seat >= 0 && next_seat < max_seats);
    pool = {};
    seat = static_cast<uint8_t>(next_seat);
    owed = static_cast<uint8_t>(throws_owed);
  }
  constexpr void end_game() {
    hand_to(seat, 0);
    ended = true;
  }
  bool operator==(const Turn&) const = default;
};

/// Counts turns and rounds from 1. A turn starts whenever the seat to act changes, and a round
/// whenever play wraps round to a lower seat. An out is no turn of its own, but it ends a turn that
/// the leaving seat has begun.
struct TurnCount {
  int turn = 1;
  int round = 1;
  bool starts_turn = true;

  constexpr void advance(Action action, int mover, int next_seat) {
    round += next_seat < mover ? 1 : 0;
    if (action.is_out() && starts_turn) return;
    starts_turn = next_seat != mover;
    turn += starts_turn ? 1 : 0;
  }
};

}  // namespace kavade
