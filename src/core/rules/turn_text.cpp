#include "rules/turn_text.hpp"

#include "text/translation.hpp"
#include "text/words.hpp"

namespace kavade {

Refusal impossible_position(const std::string& reason) {
  return Refusal{Code::impossible_position,
                 tr("the rules cannot hold this position: {reason}", {{"reason", reason}})};
}

Checked<int> read_seat(char digit, int seats) {
  const int seat = digit - '1';
  if (seat < 0 || seat >= seats)
    return impossible_position(tr("there is no seat {number} in a game for {seats}",
                                  {{"number", std::string_view(&digit, 1)}, {"seats", seats}}));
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
      return Refusal{
          Code::bad_position,
          tr(shells.count() == 4
                 ? translatable(
                       "the position holds a throw of {throw}, but four shells score {values}")
                 : translatable(
                       "the position holds a throw of {throw}, but six shells score {values}"),
             {{"throw", std::to_string(*value)}, {"values", throw_values_text(shells)}})};
    }
    if ((value ? turn.pool.size() : turn.owed) == Pool::limit) {
      return Refusal{
          Code::pool_too_large,
          tr("a position holds at most {most} unspent or owed throws", {{"most", Pool::limit}})};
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
        tr("its throws are \"-\", but the game is not over; write ? for a throw owed"));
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
  return list_with_and(values);
}

std::string throw_values_text(Shells shells) {
  std::vector<std::string> values;
  for (const int value : shells.values()) values.push_back(std::to_string(value));
  return list_with_or(values);
}

}  // namespace kavade
