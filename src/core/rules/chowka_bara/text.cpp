#include <fmt/format.h>

#include "rules/chowka_bara/chowka_bara.hpp"
#include "rules/turn_text.hpp"

namespace kavade {
namespace {

/// "a1," and so on, by square.
constexpr auto listed_names = [] {
  std::array<std::array<char, 3>, track::square_count> names{};
  for (int index = 0; index < track::square_count; ++index) {
    const Square square = Square::at(index, track::size);
    names[index] = {square.letter(), square.digit(), ','};
  }
  return names;
}();

Checked<Places> read_seat_list(std::string_view text, int seats) {
  Places listed;
  if (text == "-") return listed;
  for (const char digit : text) {
    auto named = read_seat(digit, seats);
    if (!named) return named.refusal();
    const int seat = *named;
    if (listed.includes(seat))
      return impossible_position(fmt::format("seat {} is listed twice", digit));
    listed.add(seat);
  }
  return listed;
}

void write_seat_list(PositionText& out, const Places& listed) {
  out += ' ';
  for (int i = 0; i < listed.count; ++i) out += static_cast<char>('1' + listed.order[i]);
  if (listed.count == 0) out += '-';
}

}  // namespace

void ChowkaBara::write_move(std::string& out, const Position& position, Move move) const {
  square_named(position.turn.seat, move.from).write(out);
  out += captures(position, move) ? 'x' : '-';
  square_named(position.turn.seat, move.to).write(out);
}

MoveParts ChowkaBara::parts(const Position& position, Move move) const {
  const int seat = position.turn.seat;
  MoveParts parts{{static_cast<char>('1' + seat)},
                  square_named(seat, move.from).text(),
                  square_named(seat, move.to).text()};
  for (int rival = 0; rival < seats_; ++rival) {
    for (int left = victims(position, move.to, rival); left > 0; --left) {
      parts.captured.push_back(std::to_string(rival + 1));
    }
  }
  return parts;
}

MaybeRefusal ChowkaBara::read_tokens(Position& position, std::string_view text) const {
  if (seats_in(text) != seats_) {
    return impossible_position(fmt::format("it has tokens for {}, and players={}",
                                           counted(seats_in(text), "seat"), seats_));
  }
  const auto lists = split(text, '/');
  for (int seat = 0; seat < seats_; ++seat) {
    const auto names = split(lists[seat], ',');
    if (names.size() != tokens_each) {
      return impossible_position(
          fmt::format("seat {} has {}, not four", seat + 1, counted(names.size(), "token")));
    }
    for (int token = 0; token < tokens_each; ++token) {
      const SquareMove named = SquareMove::read(names[token]);
      if (!named.is_on_board(track::size))
        return impossible_position(named.explain_off_board(track::size));
      position.tokens[seat][token] =
          static_cast<uint8_t>(step_of(seat, named.to.index(track::size)));
    }
    std::ranges::sort(position.tokens[seat]);
  }
  return std::nullopt;
}

MaybeRefusal ChowkaBara::check_board(const Position& position) const {
  for (int seat = 0; seat < seats_; ++seat) {
    for (const int step : position.tokens[seat]) {
      const Square square = square_named(seat, step);
      if (check_landing(position, seat, step) != Code::none) {
        return impossible_position(fmt::format(
            "seat {} has a token inside, on {}, but has not captured", seat + 1, square.text()));
      }
      if (!track::is_safe_step(step) && owner_of(position, square) != seat) {
        return impossible_position(
            fmt::format("rival tokens share {}, which is not safe", square.text()));
      }
    }
    if (position.is_home(seat) != position.finished.includes(seat)) {
      return impossible_position(fmt::format(
          "seat {} must be listed as finished exactly when its four tokens are on c3", seat + 1));
    }
  }
  if (position.is_home(position.turn.seat)) {
    return impossible_position(
        fmt::format("seat {} is to play, but has finished", position.turn.seat + 1));
  }
  return std::nullopt;
}

Checked<ChowkaBara::Position> ChowkaBara::read_position(std::string_view text) const {
  const auto fields = split(text, ' ');
  Position position;
  if (auto refusal = read_tokens(position, fields[0])) return *refusal;
  auto turn = read_turn(fields[1][0], fields[2], seats_);
  if (!turn) return turn.refusal();
  auto capturers = read_seat_list(fields[3], seats_);
  if (!capturers) return capturers.refusal();
  auto finished = read_seat_list(fields[4], seats_);
  if (!finished) return finished.refusal();
  position.turn = *turn;
  position.finished = *finished;
  for (int seat = 0; seat < seats_; ++seat) position.has_captured[seat] = capturers->includes(seat);
  if (auto refusal = check_board(position)) return *refusal;
  if (auto refusal = settle_turn(position.turn, is_decided(position))) return *refusal;
  return position;
}

void ChowkaBara::write_position(PositionText& out, const Position& position) const {
  Places capturers;
  for (int seat = 0; seat < seats_; ++seat) {
    for (const int step : position.tokens[seat]) {
      out += std::string_view(listed_names[square_of(seat, step)].data(), 3);
    }
    out.back() = '/';
    if (position.has_captured[seat]) capturers.add(seat);
  }
  out.pop_back();
  write_turn(out, position.turn);
  write_seat_list(out, capturers);
  write_seat_list(out, position.finished);
}

}  // namespace kavade
