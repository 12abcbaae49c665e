#include "rules/chowka_bara/chowka_bara.hpp"

namespace kavade {

void ChowkaBara::add_moves(const Position& position, ActionList& list) const {
  const int seat = position.turn.seat;
  int previous = -1;
  for (const int from : position.tokens[seat]) {
    if (from == previous) continue;
    previous = from;
    for (const int thrown : throw_values) {
      if (!position.turn.pool.holds(thrown)) continue;
      const int to = landing(position, seat, from, thrown);
      if (check_landing(position, seat, to) == Code::none) {
        list.add(Action::moving(make_move(from, to)));
      }
    }
  }
}

bool ChowkaBara::is_dead(const Position& position) const {
  // If the least advanced token cannot move 1, no token of that seat can move at all.
  for (int seat = 0; seat < seats_; ++seat) {
    const int to = landing(position, seat, position.tokens[seat][0], 1);
    if (check_landing(position, seat, to) == Code::none) return false;
  }
  return true;
}

void ChowkaBara::send_home(Position& position, int step) const {
  const int seat = position.turn.seat;
  for (int rival = 0; rival < seats_; ++rival) {
    const auto from = static_cast<uint8_t>(step_of(rival, square_of(seat, step)));
    for (int left = victims(position, step, rival); left > 0; --left) {
      relocate(position.tokens[rival], from, 0);
    }
  }
  position.has_captured[seat] = true;
  ++position.turn.owed;
}

Code ChowkaBara::why_no_throw_fits(const Position& position, Move move) {
  const Pool& pool = position.turn.pool;
  const bool goes_round = move.from < track::outer_steps && move.to < move.from &&
                          pool.holds(move.to + track::outer_steps - move.from);
  if (goes_round) {
    return position.has_captured[position.turn.seat] ? Code::must_turn_inside
                                                     : Code::no_capture_yet;
  }
  const bool overshoots = move.to == track::centre_step && move.from + pool.smallest() > move.to;
  return overshoots ? Code::exact_count : Code::wrong_distance;
}

int ChowkaBara::owner_of(const Position& position, Square square) const {
  for (int seat = 0; seat < seats_; ++seat) {
    if (count_on(position.tokens[seat], step_of(seat, square.index(track::size))) > 0) return seat;
  }
  return -1;
}

}  // namespace kavade
