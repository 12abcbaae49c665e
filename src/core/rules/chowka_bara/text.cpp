// Chowka Bara's move text, position text and error messages.

#include <fmt/format.h>

#include "rules/chowka_bara/chowka_bara.hpp"
#include "rules/turn_text.hpp"

namespace kavade {
namespace {

/// Each square's name with a comma after it, such as "a1,".
template <int size>
constexpr auto listed_names = [] {
  std::array<std::array<char, 3>, Track::max_squares> names{};
  for (int index = 0; index < size * size; ++index) {
    const Square square = Square::at(index, size);
    names[index] = {square.letter(), square.digit(), ','};
  }
  return names;
}();

std::string in_words(int tokens) {
  assert(tokens >= 2 && tokens <= SeatTokens::most);
  constexpr std::array words{"two", "three", "four", "five", "six"};
  return words[tokens - 2];
}

Checked<SeatList> read_seat_list(std::string_view text, int seats) {
  SeatList listed;
  if (text == "-") return listed;
  for (const char digit : text) {
    auto seat = read_seat(digit, seats);
    if (!seat) return seat.refusal();
    if (listed.includes(*seat))
      return impossible_position(fmt::format("seat {} is listed twice", digit));
    listed.add(*seat);
  }
  return listed;
}

void write_seat_list(PositionText& out, const SeatList& listed) {
  out += ' ';
  for (int i = 0; i < listed.count; ++i) out += static_cast<char>('1' + listed.order[i]);
  if (listed.count == 0) out += '-';
}

}  // namespace

void ChowkaBara::write_move(std::string& out, const Position& position, Move move) const {
  if (is_entering(move)) {
    out += '@';
    return append_number(out, move.from);
  }
  if (is_pair(move)) out += 'P';
  square_named(position.turn.seat, move.from).write(out);
  out += captures(position, move) ? 'x' : '-';
  square_named(position.turn.seat, move.to).write(out);
}

MoveParts ChowkaBara::parts(const Position& position, Move move) const {
  const int seat = position.turn.seat;
  MoveParts parts{{static_cast<char>('1' + seat)},
                  cell_named(seat, origin_of(move)),
                  square_named(seat, move.to).text()};
  for (int rival = 0; rival < seats_; ++rival) {
    const int count = victims(position, move, rival);
    parts.captured.insert(parts.captured.end(), count, std::to_string(rival + 1));
  }
  return parts;
}

MaybeRefusal ChowkaBara::read_tokens(Position& position, std::string_view text) const {
  if (seats_in(text) != seats_) {
    return impossible_position(fmt::format("it has tokens for {}, and players={}",
                                           counted(seats_in(text), "seat"), seats_));
  }
  for (int seat = 0; seat < seats_; ++seat) {
    std::string_view names = take_item(text, '/');
    int count = 0;
    for (std::string_view rest = names; !rest.empty();) {
      const bool is_pair_name = take_item(rest, ',').size() > 2;
      count += is_pair_name ? 2 : 1;
    }
    if (count != tokens_each_) {
      const bool is_a_rule = count >= 2 && count <= SeatTokens::most && seat == 0;
      return impossible_position(fmt::format(
          "seat {} has {}, not {}{}", seat + 1, counted(static_cast<uint64_t>(count), "token"),
          in_words(tokens_each_),
          is_a_rule ? fmt::format("; if every seat has as many, the rule is tokens={}", count)
                    : ""));
    }
    while (!names.empty()) {
      const std::string_view name = take_item(names, ',');
      if (name == "@") {
        position.tokens[seat].add({TokenPlace::in_hand});
        continue;
      }
      const Written named = read_move(name);
      if (!named.is_on_board(track_->size)) {
        return impossible_position(named.explain_off_board(track_->size) +
                                   (named.is_on_board(large_track.size) ? " unless board=7" : ""));
      }
      for (int left = named.is_pair ? 2 : 1; left > 0; --left)
        position.tokens[seat].add({step_of(seat, named.to), named.is_pair});
    }
  }
  return std::nullopt;
}

MaybeRefusal ChowkaBara::check_piece(const Position& position, int seat, TokenPlace piece) const {
  const auto [step, is_paired] = piece;
  if (step == TokenPlace::in_hand) {
    if (has_hands()) return std::nullopt;
    return impossible_position("@ is a token in hand, which needs entry=1 or entry=high");
  }
  const Square square = square_named(seat, step);
  if (check_landing(position, seat, step) != Code::none) {
    return impossible_position(fmt::format(
        "seat {} has a token inside, on {}, but has not captured", seat + 1, square.text()));
  }
  if (is_paired && (pairing_ == Pairing::no || !track_->is_inner_ring(step))) {
    return impossible_position(fmt::format(
        "seat {} has a pair on {}, but {}", seat + 1, square.text(),
        pairing_ == Pairing::no ? "pairs need pairs=yes" : "a pair stands only on an inner ring"));
  }
  if (!may_share(step) && position.tokens[seat].all_on(step) > 1) {
    return impossible_position(
        fmt::format("seat {}'s tokens share {}, but {}", seat + 1, square.text(), sharing_rule()));
  }
  for (int rival = 0; rival < seat && !is_safe(step); ++rival) {
    if (position.tokens[rival].count({step_of(rival, square), is_paired}) > 0) {
      return impossible_position(fmt::format("rival {} share {}, which is not safe",
                                             is_paired ? "pairs" : "tokens", square.text()));
    }
  }
  return std::nullopt;
}

MaybeRefusal ChowkaBara::check_seat_that_left(const Position& position, int seat) const {
  const SeatTokens& tokens = position.tokens[seat];
  if (is_finished(position, seat))
    return impossible_position(
        fmt::format("seat {} has finished, and so cannot have left", seat + 1));
  if (seats_ == 2) return impossible_position("no seat can leave a game for two");
  if (tokens.all_on(first_step()) + tokens.all_on(track_->centre_step) == tokens_each_)
    return std::nullopt;
  return impossible_position(
      fmt::format("seat {} has left, so its tokens must be {} or in the centre", seat + 1,
                  has_hands() ? "in hand" : "at home"));
}

MaybeRefusal ChowkaBara::check_board(const Position& position) const {
  for (int seat = 0; seat < seats_; ++seat) {
    for (int token = 0; token < tokens_each_; ++token) {
      if (auto refusal = check_piece(position, seat, position.tokens[seat][token])) return refusal;
    }
    if (position.places.left.includes(seat)) {
      if (auto refusal = check_seat_that_left(position, seat)) return refusal;
    }
    if (is_finished(position, seat) != position.places.finished.includes(seat)) {
      return impossible_position(fmt::format(
          "seat {} must be listed as finished exactly when its {} tokens are on {}", seat + 1,
          in_words(tokens_each_), square_named(seat, track_->centre_step).text()));
    }
  }
  const int mover = position.turn.seat;
  if (position.places.includes(mover)) {
    return impossible_position(fmt::format("seat {} is to play, but has {}", mover + 1,
                                           is_finished(position, mover) ? "finished" : "left"));
  }
  return std::nullopt;
}

Checked<ChowkaBara::Position> ChowkaBara::read_position(std::string_view text) const {
  std::array<std::string_view, 6> fields;
  for (std::string_view& field : fields) field = take_item(text, ' ');
  Position position;
  if (auto refusal = read_tokens(position, fields[0])) return *refusal;
  auto turn = read_turn(fields[1][0], fields[2], seats_, shells());
  if (!turn) return turn.refusal();
  auto capturers = read_seat_list(fields[3], seats_);
  if (!capturers) return capturers.refusal();
  auto finished = read_seat_list(fields[4], seats_);
  if (!finished) return finished.refusal();
  auto left = read_seat_list(fields[5].empty() ? "-" : fields[5], seats_);
  if (!left) return left.refusal();
  position.turn = *turn;
  position.places = {*finished, *left};
  for (int seat = 0; seat < seats_; ++seat) position.has_captured[seat] = capturers->includes(seat);
  if (auto refusal = check_board(position)) return *refusal;
  if (auto refusal = settle_turn(position.turn, is_decided(position))) return *refusal;
  return position;
}

void ChowkaBara::write_position(PositionText& out, const Position& position) const {
  SeatList capturers;
  const auto& names =
      track_ == &small_track ? listed_names<small_track.size> : listed_names<large_track.size>;
  for (int seat = 0; seat < seats_; ++seat) {
    for_each_piece(position.tokens[seat], [&](TokenPlace piece) {
      if (piece.is_paired) out += 'P';
      if (piece.step == TokenPlace::in_hand) {
        out += "@,";
      } else {
        out += std::string_view(names[square_of(seat, piece.step)].data(), 3);
      }
    });
    out.back() = '/';
    if (position.has_captured[seat]) capturers.add(seat);
  }
  out.pop_back();
  write_turn(out, position.turn);
  write_seat_list(out, capturers);
  write_seat_list(out, position.places.finished);
  if (position.places.left.count > 0) write_seat_list(out, position.places.left);
}

std::string ChowkaBara::sharing_rule() const {
  return sharing_ == Sharing::safe
             ? "with share=safe a seat's tokens stand together only on safe squares"
             : "with share=inner a seat's tokens stand together only on safe squares and inside";
}

std::string ChowkaBara::explain_entering(const Position& position, int thrown, Code code) const {
  const std::string mover = info.seat_name(position.turn.seat);
  if (code == Code::no_entering)
    return "@ puts a token on the board, but tokens start in hand only with entry=1 or entry=high";
  if (code == Code::empty_hand) return fmt::format("{} has no token left in hand", mover);
  if (enters_with(thrown) && shells_.can_throw(thrown)) {
    return fmt::format("@{} spends a throw of {}, and {} has {} to spend", thrown, thrown, mover,
                       pool_text(position.turn.pool));
  }
  std::vector<std::string> throws;
  for (const int value : entering_throws()) throws.push_back(std::to_string(value));
  return fmt::format("a token enters only with a throw of {}, and the number after @ is that throw",
                     join_list(throws, "or"));
}

std::string ChowkaBara::explain(const Position& position, const Written& written, Code code) const {
  if (written.is_entering()) return explain_entering(position, written.thrown(), code);
  if (code == Code::no_such_square) return written.explain_off_board(track_->size);
  const int seat = position.turn.seat;
  const std::string mover = info.seat_name(seat);
  const std::string from = written.from.text();
  const std::string to = written.to.text();
  const std::string gate = square_named(seat, track_->outer_steps - 1).text();
  const std::string pool = pool_text(position.turn.pool);
  const Move move = move_for(position, written);
  const int steps = distance(position, move);
  switch (code) {
    case Code::empty_square:
      if (move.from == 0 && position.tokens[seat].has({TokenPlace::in_hand})) {
        return fmt::format("{} has no token on {}: one must first enter from the hand, as in @{}",
                           mover, from, entering_throws().front());
      }
      return fmt::format("{} has no token on {}: it is empty", mover, from);
    case Code::not_your_piece:
      return fmt::format("the token on {} is {}'s, and it is {}'s turn", from,
                         info.seat_name(owner_of(position, written.from)), mover);
    case Code::out_of_play:
      return fmt::format("a token that has reached the centre, {}, stays there", from);
    case Code::no_capture_yet:
      return fmt::format(
          "{} has made no capture yet, so its tokens stay on the outer ring{}", mover,
          gate_ == Gate::circle ? " and go round again" : ", and with gate=wait stop at " + gate);
    case Code::must_turn_inside:
      if (gate_ == Gate::open)
        return fmt::format("with gate=open, tokens turn inside past {}, not round again", gate);
      return fmt::format("{} has captured, so past {} its tokens turn inside, not round again",
                         mover, gate);
    case Code::exact_count:
      return fmt::format(
          "the centre takes an exact count: the token on {} needs {}, and {} has {} to spend", from,
          steps, mover, pool);
    case Code::false_capture:
      return is_safe(move.to)
                 ? fmt::format("x marks a capture, but {} is a safe square", to)
                 : fmt::format("x marks a capture, but there is no rival token on {}", to);
    case Code::no_sharing:
      return fmt::format("{} already has a token on {}, and {}", mover, to, sharing_rule());
    case Code::no_pairs: return "P marks the move of a pair, and this game is played without pairs";
    case Code::pair_on_outer_ring:
      return fmt::format("{} is on the outer ring, and tokens pair only on an inner one", from);
    case Code::not_a_pair:
      return fmt::format("a pair is two tokens on one square, and {} has only one on {}", mover,
                         from);
    case Code::split_pair:
      return fmt::format(
          "the tokens on {} are a pair, which moves only as one, by half of an even "
          "throw; its move is written with a P, as P{}-{}",
          from, from, to);
    case Code::blocked_by_pair:
      return fmt::format(
          "with pairs=block, a single token may land on the rival pair on {}, but "
          "not pass over it",
          square_named(seat, blocked_step(position, move).value_or(0)).text());
    case Code::single_takes_pair:
      return fmt::format(
          "x marks a capture, but only a pair can capture the pair on {}; a single "
          "token stands beside it",
          to);
    case Code::pair_distance:
      if (steps <= 0) break;
      return fmt::format(
          "a pair goes half of an even throw: {} to {} is {}, which takes a throw "
          "of {}, and {} has {} to spend",
          from, to, counted(steps, "step"), 2 * steps, mover, pool);
    default: break;
  }
  if (steps <= 0) return fmt::format("{} is not ahead of {} on {}'s track", to, from, mover);
  return fmt::format(
      "{} to {} is {} on {}'s track, and it has {} to spend{}", from, to, counted(steps, "step"),
      mover, pool, position.turn.pool.size() > 1 ? "; each throw is written as its own move" : "");
}

}  // namespace kavade
