#include "rules/chowka_bara/chowka_bara.hpp"

#include <climits>

namespace kavade {

ChowkaBara::ChowkaBara(const Options& values)
    : ChowkaBara(values["players"], values.is("gate", "circle")) {
  const ChowkaBara standard = *this;
  const bool is_large = values["board"] == large_track.size;
  if (is_large) track_ = &large_track;
  tokens_each_ = values["tokens"];
  if (values.is("gate", "open")) gate_ = Gate::open;
  if (values.is("share", "inner")) sharing_ = Sharing::inner;
  if (values.is("share", "safe")) sharing_ = Sharing::safe;
  if (values.is("pairs", "yes")) pairing_ = Pairing::yes;
  if (values.is("pairs", "block")) pairing_ = Pairing::block;
  if (values.is("shells", "6") || (is_large && values.is("shells", "usual")))
    shells_ = Shells::six();
  const bool has_all_corners = is_large && values.is("safe", "usual");
  safe_steps_ = track_->homes_and_centre();
  if (has_all_corners || values.is("safe", "corners")) safe_steps_ |= track_->corners();
  if (has_all_corners || values.is("safe", "inner")) safe_steps_ |= track_->inner_corners();
  if (values.is("entry", "1")) entry_ = Entry::one;
  if (values.is("entry", "high")) entry_ = Entry::high;
  earning_throws_ = shells_.high_throws() | (values.is("again", "1") ? 1U << 1U : 0);
  gate_step_ = gate_ == Gate::open ? INT_MAX : track_->outer_steps;
  // Every member is compared, so a new rule cannot be forgotten here.
  has_house_rule_ = *this != standard;
}

MaybeRefusal ChowkaBara::check_options(const Options& values) {
  const ChowkaBara rules(values);
  if (rules.pairing_ == Pairing::no || rules.sharing_ != Sharing::safe) return std::nullopt;
  return Refusal{Code::bad_option_value,
                 tr("pairs cannot go with share=safe, since a pair shares every square that it "
                    "stands on; a club that plays pairs has share=inner or share=any")};
}

/// The one generator is inlined twice. In the copy for the standard game the options are constants,
/// so the compiler unrolls the loops and drops every test of a house rule.
[[gnu::flatten]] void ChowkaBara::add_moves(const Position& position, ActionList& list) const {
  if (has_house_rule()) return generate_moves(position, list);
  ChowkaBara(seats_, gate_ == Gate::circle).generate_moves(position, list);
}

void ChowkaBara::generate_moves(const Position& position, ActionList& list) const {
  const int seat = position.turn.seat;
  // Copies can stay in registers, where the writes to the list cannot alias them.
  const SeatTokens tokens = position.tokens[seat];
  const Pool pool = position.turn.pool;
  // Most pools hold one throw, and then need no search for it at each token.
  const int only_throw = pool.size() == 1 ? pool.smallest() : 0;
  const auto add_if_legal = [&](int from, int steps, int piece) {
    const int to = circles(position, seat) ? (from + steps) % track_->outer_steps : from + steps;
    const Move move = make_move(from, to, piece);
    if (check_landing(position, seat, to) == Code::none &&
        check_obstruction(position, move) == Code::none)
      list.add(Action::moving(move));
  };
  for (int index = 0; index < tokens_each_; ++index) {
    const int from = tokens[index].step;
    if (index > 0 && from == tokens[index - 1].step) continue;
    if (has_hands() && from == TokenPlace::in_hand) {
      for (const int thrown : shells_.values()) {
        if (check_entering(position, thrown) == Code::none)
          list.add(Action::moving(entering(thrown)));
      }
      continue;
    }
    const bool has_pair = pairing_ != Pairing::no && check_pair(tokens, from) == Code::none;
    const auto spend = [&](int thrown) {
      if (!tokens[index].is_paired) add_if_legal(from, thrown, single_move);
      if (has_pair && thrown % 2 == 0) add_if_legal(from, thrown / 2, pair_move);
    };
    if (only_throw != 0) {
      spend(only_throw);
      continue;
    }
    for (const int thrown : shells_.values()) {
      if (pool.holds(thrown)) spend(thrown);
    }
  }
}

void ChowkaBara::leave(Position& position, int seat) const {
  const int in_centre = position.tokens[seat].all_on(track_->centre_step);
  position.tokens[seat] = {};
  for (int token = 0; token < tokens_each_; ++token)
    position.tokens[seat].add({token < in_centre ? track_->centre_step : first_step()});
  position.places.left.add(seat);
  if (position.turn.seat == seat) pass(position);
  if (is_decided(position)) position.turn.end_game();
}

bool ChowkaBara::is_dead(const Position& position) const {
  for (int seat = 0; seat < seats_; ++seat) {
    if (position.places.includes(seat)) continue;
    // Only the gate can stop a seat's leading piece from going one step.
    if (gate_ != Gate::wait || position.has_captured[seat]) return false;
    Position trial = position;
    trial.turn.hand_to(seat, 0);
    for (const int thrown : shells_.values()) trial.turn.pool.add(thrown);
    ActionList moves;
    add_moves(trial, moves);
    if (!moves.empty()) return false;
  }
  return true;
}

std::vector<int> ChowkaBara::entering_throws() const {
  std::vector<int> throws;
  for (const int thrown : shells_.values()) {
    if (enters_with(thrown)) throws.push_back(thrown);
  }
  return throws;
}

/// A home is safe, so nothing on it can forbid the move.
Code ChowkaBara::check_entering(const Position& position, int thrown) const {
  if (!has_hands()) return Code::no_entering;
  if (!position.tokens[position.turn.seat].has({TokenPlace::in_hand})) return Code::empty_hand;
  return enters_with(thrown) && position.turn.pool.holds(thrown) ? Code::none : Code::entry_throw;
}

Code ChowkaBara::check_pair(const SeatTokens& tokens, int step) const {
  if (pairing_ == Pairing::no) return Code::no_pairs;
  if (step < track_->outer_steps) return Code::pair_on_outer_ring;
  return tokens.all_on(step) >= 2 ? Code::none : Code::not_a_pair;
}

Code ChowkaBara::check_movers(const Position& position, const Written& written, Move move) const {
  const SeatTokens& tokens = position.tokens[position.turn.seat];
  if (tokens.all_on(move.from) == 0)
    return owner_of(position, written.from) < 0 ? Code::empty_square : Code::not_your_piece;
  if (move.from == track_->centre_step) return Code::out_of_play;
  return is_pair(move) ? check_pair(tokens, move.from) : Code::split_pair;
}

bool ChowkaBara::has_rival_pair(const Position& position, int step) const {
  const int seat = position.turn.seat;
  for (int rival = 0; rival < seats_ && !is_safe(step); ++rival) {
    if (rival != seat && position.tokens[rival].paired_on(rivals_step(rival, seat, step)) > 0)
      return true;
  }
  return false;
}

std::optional<int> ChowkaBara::blocked_step(const Position& position, Move move) const {
  if (is_pair(move)) return std::nullopt;
  for (int step = std::max(move.from + 1, track_->outer_steps); step < move.to; ++step) {
    if (has_rival_pair(position, step)) return step;
  }
  return std::nullopt;
}

[[gnu::noinline]] void ChowkaBara::move_pair_or_enter(Position& position, Move move) const {
  SeatTokens& tokens = position.tokens[position.turn.seat];
  if (is_entering(move)) {
    position.turn.pool.spend(move.from);
    return tokens.move({TokenPlace::in_hand}, {move.to});
  }
  spend_and_capture(position, move);
  const TokenPlace from{move.from, tokens.paired_on(move.from) > 0};
  const TokenPlace to{move.to, move.to != track_->centre_step};
  tokens.move(from, to);
  tokens.move(from, to);
}

void ChowkaBara::capture_rivals(Position& position, Move move) const {
  const int seat = position.turn.seat;
  for (int rival = 0; rival < seats_; ++rival) {
    const int step = rivals_step(rival, seat, move.to);
    SeatTokens& tokens = position.tokens[rival];
    for (int left = victims(position, move, rival); left > 0; --left)
      tokens.move({step, tokens.singles_on(step) == 0}, {first_step()});
  }
  position.has_captured[seat] = true;
  ++position.turn.owed;
}

Code ChowkaBara::why_no_throw_fits(const Position& position, Move move) const {
  if (is_pair(move)) return Code::pair_distance;
  const Pool& pool = position.turn.pool;
  const bool goes_round = move.from < track_->outer_steps && move.to < move.from &&
                          pool.holds(move.to + track_->outer_steps - move.from);
  if (goes_round)
    return may_go_inside(position, position.turn.seat) ? Code::must_turn_inside
                                                       : Code::no_capture_yet;
  const bool overshoots = move.to == track_->centre_step && move.from + pool.smallest() > move.to;
  return overshoots ? Code::exact_count : Code::wrong_distance;
}

Code ChowkaBara::why_no_capture(const Position& position, Move move) const {
  return has_rival_pair(position, move.to) ? Code::single_takes_pair : Code::false_capture;
}

int ChowkaBara::owner_of(const Position& position, Square square) const {
  for (int seat = 0; seat < seats_; ++seat) {
    if (position.tokens[seat].all_on(step_of(seat, square)) > 0) return seat;
  }
  return -1;
}

std::optional<ChowkaBara::Position> ChowkaBara::with_options(const Options& others,
                                                             const Position& position) const {
  const ChowkaBara other(others);
  if (check_options(others) || other.seats_ != seats_) return std::nullopt;
  Position there = position;
  // With another board or another way to begin, no token can have moved yet.
  const bool starts_afresh = other.track_ != track_ || other.has_hands() != has_hands();
  for (int seat = 0; seat < seats_; ++seat) {
    SeatTokens& tokens = there.tokens[seat];
    const int unmoved = tokens.singles_on(first_step());
    if (unmoved < tokens_each_ - (starts_afresh ? 0 : other.tokens_each_)) return std::nullopt;
    for (int count = 0; count < unmoved; ++count) tokens.remove({first_step()});
    for (int count = tokens_each_ - unmoved; count < other.tokens_each_; ++count)
      tokens.add({other.first_step()});
  }
  int owed = position.turn.owed;
  for (const int thrown : position.turn.pool.values()) {
    if (!other.shells().can_throw(thrown)) return std::nullopt;
    owed += (other.earns_another_throw(thrown) ? 1 : 0) - (earns_another_throw(thrown) ? 1 : 0);
  }
  if (owed < 0) return std::nullopt;
  there.turn.owed = static_cast<uint8_t>(owed);
  return other.check_board(there) ? std::nullopt : std::optional(there);
}

Layout ChowkaBara::layout() const {
  Layout layout = Layout::grid(track_->size, Cell::Kind::square, Layout::Piling::side_by_side);
  for (int seat = 0; seat < seats_; ++seat) {
    std::vector<size_t>& way = layout.tracks.emplace_back();
    for (int step = 0; step <= track_->centre_step; ++step) {
      way.push_back(square_of(seat, step));
      if (is_safe(step)) layout.cells[way.back()].kind = Cell::Kind::safe;
    }
    layout.cells[way.front()].owner = seat;
    if (!has_hands()) continue;
    const double gap = 0.1;
    const double pitch = (track_->size + gap) / seats_;
    layout.cells.push_back(
        {Cell::Kind::tray, "", pitch * seat, track_->size + 0.3, seat, pitch - gap});
  }
  return layout;
}

std::vector<PlacedPiece> ChowkaBara::pieces(const Position& position) const {
  std::vector<PlacedPiece> placed;
  for (int seat = 0; seat < seats_; ++seat) {
    for_each_piece(position.tokens[seat], [&](TokenPlace piece) {
      placed.push_back({.cell = cell_named(seat, piece.step),
                        .seat = seat,
                        .letter = static_cast<char>('1' + seat),
                        .is_pair = piece.is_paired,
                        .name = std::to_string(seat + 1)});
    });
  }
  return placed;
}

int ChowkaBara::move_id_count() const {
  return piece_kinds() * track_->centre_step * static_cast<int>(shells_.values().size()) +
         static_cast<int>(entering_throws().size());
}

int ChowkaBara::move_id(const Position& position, Move move) const {
  if (is_entering(move)) {
    const std::vector<int> throws = entering_throws();
    return move_id_count() - static_cast<int>(throws.end() - std::ranges::find(throws, move.from));
  }
  const size_t start = (is_pair(move) ? track_->centre_step : 0) + move.from;
  return static_cast<int>(start * shells_.values().size() +
                          shells_.index_of(throw_spent(position, move)));
}

void ChowkaBara::write_features(std::span<float> out, const Position& position) const {
  const int mover = position.turn.seat;
  const int steps = track_->centre_step + 1;
  for (int later = 0; later < seats_; ++later) {
    const int seat = (mover + later) % seats_;
    for_each_piece(position.tokens[seat], [&](TokenPlace piece) {
      if (piece.step == TokenPlace::in_hand) return;
      ++out[(piece.is_paired ? steps : 0) + rivals_step(mover, seat, piece.step)];
    });
    size_t next = piece_kinds() * steps;
    for (const bool holds : {position.has_captured[seat], position.places.finished.includes(seat),
                             position.places.left.includes(seat)})
      out[next++] = holds ? 1 : 0;
    if (has_hands())
      out[next++] = static_cast<float>(position.tokens[seat].singles_on(TokenPlace::in_hand));
    out = out.subspan(next);
  }
}

std::string ChowkaBara::status_note(const Position& position,
                                    std::span<const std::string> names) const {
  const auto those = [&](auto applies_to) {
    std::vector<std::string> listed;
    for (int seat = 0; seat < seats_; ++seat) {
      if (applies_to(seat))
        listed.push_back(names.empty() ? std::to_string(seat + 1) : names[seat]);
    }
    const std::string all = join(listed, ", ");
    return listed.empty() || !names.empty()
               ? all
               : trn("seat {numbers}", "seats {numbers}", listed.size(), {{"numbers", all}});
  };
  const SeatList& left = position.places.left;
  const std::string waiting =
      those([&](int seat) { return !may_go_inside(position, seat) && !left.includes(seat); });
  const std::string gone = those([&](int seat) { return left.includes(seat); });
  std::vector<std::string> notes;
  if (!waiting.empty()) notes.push_back(tr("No capture yet: {players}", {{"players", waiting}}));
  // Translators: these players have left the game.
  if (!gone.empty()) notes.push_back(tr("Out: {players}", {{"players", gone}}));
  return join(notes, ". ");
}

}  // namespace kavade
