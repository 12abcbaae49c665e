// Chowka Bara's move text, position text and error messages.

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
  // Translators: these five are numbers of tokens.
  constexpr std::array words{translatable("two"), translatable("three"), translatable("four"),
                             translatable("five"), translatable("six")};
  return tr(words[tokens - 2]);
}

Checked<SeatList> read_seat_list(std::string_view text, int seats) {
  SeatList listed;
  if (text == "-") return listed;
  for (const char digit : text) {
    auto seat = read_seat(digit, seats);
    if (!seat) return seat.refusal();
    if (listed.includes(*seat))
      return impossible_position(tr("seat {number} is listed twice", {{"number", *seat + 1}}));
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
    return impossible_position(trn("it has tokens for {count} seat, and players={players}",
                                   "it has tokens for {count} seats, and players={players}",
                                   seats_in(text), {{"players", seats_}}));
  }
  for (int seat = 0; seat < seats_; ++seat) {
    std::string_view names = take_item(text, '/');
    int count = 0;
    for (std::string_view rest = names; !rest.empty();) {
      const bool is_pair_name = take_item(rest, ',').size() > 2;
      count += is_pair_name ? 2 : 1;
    }
    if (count != tokens_each_) {
      std::string reason = trn("seat {number} has {count} token, not {expected}",
                               "seat {number} has {count} tokens, not {expected}", count,
                               {{"number", seat + 1}, {"expected", in_words(tokens_each_)}});
      if (count >= 2 && count <= SeatTokens::most && seat == 0)
        reason += "; " +
                  tr("if every seat has as many, the rule is tokens={tokens}", {{"tokens", count}});
      return impossible_position(reason);
    }
    while (!names.empty()) {
      const std::string_view name = take_item(names, ',');
      if (name == "@") {
        position.tokens[seat].add({TokenPlace::in_hand});
        continue;
      }
      const Written named = read_move(name);
      if (!named.is_on_board(track_->size)) {
        if (!named.is_on_board(large_track.size))
          return impossible_position(named.explain_off_board(track_->size));
        return impossible_position(named.explain_off_board(
            track_->size,
            translatable(
                "{square} is not on the board, which runs from a1 to {corner} unless board=7")));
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
    return impossible_position(tr("@ is a token in hand, which needs entry=1 or entry=high"));
  }
  const Square square = square_named(seat, step);
  if (check_landing(position, seat, step) != Code::none) {
    return impossible_position(
        tr("seat {number} has a token inside, on {square}, but has not captured",
           {{"number", seat + 1}, {"square", square.text()}}));
  }
  if (is_paired && (pairing_ == Pairing::no || !track_->is_inner_ring(step))) {
    return impossible_position(tr(
        pairing_ == Pairing::no
            ? translatable("seat {number} has a pair on {square}, but pairs need pairs=yes")
            : translatable(
                  "seat {number} has a pair on {square}, but a pair stands only on an inner ring"),
        {{"number", seat + 1}, {"square", square.text()}}));
  }
  if (!may_share(step) && position.tokens[seat].all_on(step) > 1) {
    return impossible_position(
        tr(sharing_ == Sharing::safe
               ? translatable("seat {number}'s tokens share {square}, but with share=safe a seat's "
                              "tokens stand together only on safe squares")
               : translatable("seat {number}'s tokens share {square}, but with share=inner a "
                              "seat's tokens stand together only on safe squares and inside"),
           {{"number", seat + 1}, {"square", square.text()}}));
  }
  for (int rival = 0; rival < seat && !is_safe(step); ++rival) {
    if (position.tokens[rival].count({step_of(rival, square), is_paired}) > 0) {
      return impossible_position(
          tr(is_paired ? translatable("rival pairs share {square}, which is not safe")
                       : translatable("rival tokens share {square}, which is not safe"),
             {{"square", square.text()}}));
    }
  }
  return std::nullopt;
}

MaybeRefusal ChowkaBara::check_seat_that_left(const Position& position, int seat) const {
  const SeatTokens& tokens = position.tokens[seat];
  if (is_finished(position, seat))
    return impossible_position(
        tr("seat {number} has finished, and so cannot have left", {{"number", seat + 1}}));
  if (seats_ == 2) return impossible_position(tr("no seat can leave a game for two"));
  if (tokens.all_on(first_step()) + tokens.all_on(track_->centre_step) == tokens_each_)
    return std::nullopt;
  return impossible_position(tr(
      has_hands()
          ? translatable("seat {number} has left, so its tokens must be in hand or in the centre")
          : translatable("seat {number} has left, so its tokens must be at home or in the centre"),
      {{"number", seat + 1}}));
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
      return impossible_position(
          tr("seat {number} must be listed as finished exactly when its {tokens} tokens are on "
             "{centre}",
             {{"number", seat + 1},
              {"tokens", in_words(tokens_each_)},
              {"centre", square_named(seat, track_->centre_step).text()}}));
    }
  }
  const int mover = position.turn.seat;
  if (position.places.includes(mover)) {
    return impossible_position(tr(is_finished(position, mover)
                                      ? translatable("seat {number} is to play, but has finished")
                                      : translatable("seat {number} is to play, but has left"),
                                  {{"number", mover + 1}}));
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

std::string ChowkaBara::explain_entering(const Position& position, int thrown, Code code) const {
  const std::string mover = info.seat_name(position.turn.seat);
  if (code == Code::no_entering)
    return tr(
        "@ puts a token on the board, but tokens start in hand only with entry=1 or entry=high");
  if (code == Code::empty_hand) return tr("{seat} has no token left in hand", {{"seat", mover}});
  if (enters_with(thrown) && shells_.can_throw(thrown)) {
    return tr("@{throw} spends a throw of {throw}, and {seat} has {throws} to spend",
              {{"throw", thrown}, {"seat", mover}, {"throws", pool_text(position.turn.pool)}});
  }
  std::vector<std::string> throws;
  for (const int value : entering_throws()) throws.push_back(std::to_string(value));
  return tr("a token enters only with a throw of {throws}, and the number after @ is that throw",
            {{"throws", list_with_or(throws)}});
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
        return tr(
            "{seat} has no token on {square}: one must first enter from the hand, as in @{throw}",
            {{"seat", mover}, {"square", from}, {"throw", entering_throws().front()}});
      }
      return tr("{seat} has no token on {square}: it is empty",
                {{"seat", mover}, {"square", from}});
    case Code::not_your_piece:
      return tr("the token on {square} is {owner}'s, and it is {seat}'s turn",
                {{"square", from},
                 {"owner", info.seat_name(owner_of(position, written.from))},
                 {"seat", mover}});
    case Code::out_of_play:
      return tr("a token that has reached the centre, {centre}, stays there", {{"centre", from}});
    case Code::no_capture_yet:
      return tr(gate_ == Gate::circle
                    ? translatable("{seat} has made no capture yet, so its tokens stay on the "
                                   "outer ring and go round again")
                    : translatable("{seat} has made no capture yet, so its tokens stay on the "
                                   "outer ring, and with gate=wait stop at {square}"),
                {{"seat", mover}, {"square", gate}});
    case Code::must_turn_inside:
      if (gate_ == Gate::open)
        return tr("with gate=open, tokens turn inside past {square}, not round again",
                  {{"square", gate}});
      return tr("{seat} has captured, so past {square} its tokens turn inside, not round again",
                {{"seat", mover}, {"square", gate}});
    case Code::exact_count:
      return tr(
          "the centre takes an exact count: the token on {square} needs {steps}, and {seat} has "
          "{throws} to spend",
          {{"square", from}, {"steps", steps}, {"seat", mover}, {"throws", pool}});
    case Code::false_capture:
      return is_safe(move.to)
                 ? tr("x marks a capture, but {square} is a safe square", {{"square", to}})
                 : tr("x marks a capture, but there is no rival token on {square}",
                      {{"square", to}});
    case Code::no_sharing:
      return tr(sharing_ == Sharing::safe
                    ? translatable("{seat} already has a token on {to}, and with share=safe a "
                                   "seat's tokens stand together only on safe squares")
                    : translatable("{seat} already has a token on {to}, and with share=inner a "
                                   "seat's tokens stand together only on safe squares and inside"),
                {{"seat", mover}, {"to", to}});
    case Code::no_pairs:
      return tr("P marks the move of a pair, and this game is played without pairs");
    case Code::pair_on_outer_ring:
      return tr("{square} is on the outer ring, and tokens pair only on an inner one",
                {{"square", from}});
    case Code::not_a_pair:
      return tr("a pair is two tokens on one square, and {seat} has only one on {square}",
                {{"seat", mover}, {"square", from}});
    case Code::split_pair:
      return tr(
          "the tokens on {from} are a pair, which moves only as one, by half of an even throw; its "
          "move is written with a P, as P{from}-{to}",
          {{"from", from}, {"to", to}});
    case Code::blocked_by_pair:
      return tr(
          "with pairs=block, a single token may land on the rival pair on {square}, but not pass "
          "over it",
          {{"square", square_named(seat, blocked_step(position, move).value_or(0)).text()}});
    case Code::single_takes_pair:
      return tr(
          "x marks a capture, but only a pair can capture the pair on {square}; a single token "
          "stands beside it",
          {{"square", to}});
    case Code::pair_distance:
      if (steps <= 0) break;
      return trn(
          "a pair goes half of an even throw: {from} to {to} is {count} step, which takes a throw "
          "of {throw}, and {seat} has {throws} to spend",
          "a pair goes half of an even throw: {from} to {to} is {count} steps, which takes a throw "
          "of {throw}, and {seat} has {throws} to spend",
          steps,
          {{"from", from}, {"to", to}, {"throw", 2 * steps}, {"seat", mover}, {"throws", pool}});
    default: break;
  }
  if (steps <= 0)
    return tr("{to} is not ahead of {from} on {seat}'s track",
              {{"to", to}, {"from", from}, {"seat", mover}});
  std::string message =
      trn("{from} to {to} is {count} step on {seat}'s track, and it has {throws} to spend",
          "{from} to {to} is {count} steps on {seat}'s track, and it has {throws} to spend", steps,
          {{"from", from}, {"to", to}, {"seat", mover}, {"throws", pool}});
  if (position.turn.pool.size() > 1) message += "; " + tr("each throw is written as its own move");
  return message;
}

}  // namespace kavade
