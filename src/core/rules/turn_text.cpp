#include "rules/turn_text.hpp"

#include <fmt/format.h>

#include "text/words.hpp"

namespace kavade {

Refusal impossible_position(const std::string& reason) {
  return Refusal{Code::impossible_position, "the rules cannot hold this position: " + reason};
}

Checked<int> read_seat(char digit, int seats) {
  const int seat = digit - '1';
  if (seat < 0 || seat >= seats)
    return impossible_position(fmt::format("there is no seat {} in a game for {}", digit, seats));
  return seat;
}

Checked<Turn> read_turn(char seat, std::string_view throws, int seats, Shells shells) {
  auto mover = read_seat(seat, seats);
  if (!mover) return mover.refusal();
  Turn turn{.seat = static_cast<uint8_t>(*mover), .ended = throws == "-"};
  if (turn.ended) return turn;
  while (!throws.empty()) {
    const auto value = parse_unsigned(take_item(throws, ','));
    if (value && !shells.can_throw(*value)) {
      return Refusal{Code::bad_position, fmt::format("the position holds a throw of {}, but {}",
                                                     *value, throw_values_text(shells))};
    }
    if ((value ? turn.pool.size() : turn.owed) == Pool::limit) {
      return Refusal{
          Code::pool_too_large,
          fmt::format("a position holds at most {} unspent or owed throws", Pool::limit)};
    }
    if (value) {
      turn.pool.add(static_cast<int>(*value));
    } else {
      ++turn.owed;
    }
  }
  return turn;
}

MaybeRefusal settle_turn(Turn& turn, bool game_is_over) {
  if (game_is_over) {
    turn.end_game();
  } else if (turn.ended) {
    return impossible_position(
        "its throws are \"-\", but the game is not over; write ? for a throw owed");
  }
  return std::nullopt;
}

void write_seat(PositionText& out, const Turn& turn) {
  out += ' ';
  out += static_cast<char>('1' + turn.seat);
}

void write_turn(PositionText& out, const Turn& turn) {
  write_seat(out, turn);
  char separator = ' ';
  const auto add = [&](char c) {
    out += separator;
    out += c;
    separator = ',';
  };
  for (Pool rest = turn.pool; !rest.empty(); rest.spend(rest.smallest())) {
    const int value = rest.smallest();
    add(static_cast<char>('0' + (value < 10 ? value : value / 10)));
    if (value >= 10) out += static_cast<char>('0' + value % 10);
  }
  for (int i = 0; i < turn.owed; ++i) add('?');
  if (turn.ended) add('-');
}

std::string pool_text(const Pool& pool) {
  std::vector<std::string> values;
  for (const int value : pool.values()) values.push_back(std::to_string(value));
  return join_list(values, "and");
}

std::string throw_values_text(Shells shells) {
  std::vector<std::string> values;
  for (const int value : shells.values()) values.push_back(std::to_string(value));
  return fmt::format("{} score {}", shells.name(), join_list(values, "or"));
}

}  // namespace kavade
