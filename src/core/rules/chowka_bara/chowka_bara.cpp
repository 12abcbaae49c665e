#include "rules/chowka_bara/chowka_bara.hpp"

#include <fmt/format.h>

namespace kavade {
namespace {

/// For each step of the small board, how far a token there effectively is from the centre.
constexpr std::array<double, small_track.centre_step + 1> small_board_distances{
    28.0, 27.4, 26.6, 25.9, 23.6, 24.4, 23.6, 22.8, 19.6, 21.0, 20.0, 19.0, 15.4,
    16.8, 15.6, 14.6, 12.4, 11.6, 10.6, 9.8,  8.6,  7.8,  6.6,  7.6,  0.0};

}  // namespace

MaybeRefusal ChowkaBara::check_options(const Options& values) {
  const ChowkaBara rules(values);
  if (rules.pairing_ == Pairing::no || rules.sharing_ != Sharing::safe) return std::nullopt;
  return Refusal{Code::bad_option_value,
                 "pairs cannot go with share=safe, since a pair shares every square that it "
                 "stands on; a club that plays pairs has share=inner or share=any"};
}

/// The one generator is inlined twice. In the copy for the standard game the options are constants,
/// so the compiler unrolls the loops and drops every test of a house rule.
[[gnu::flatten]] void ChowkaBara::add_moves(const Position& position, ActionList& list) const {
  if (has_house_rule()) return generate_moves(position, list);
  const ChowkaBara standard(
      {seats_, circling_ ? 1 : 0, small_track.size, options[3].default_value});
  standard.generate_moves(position, list);
}

void ChowkaBara::generate_moves(const Position& position, ActionList& list) const {
  const int seat = position.turn.seat;
  // Copies can stay in registers, where the writes to the list cannot alias them.
  const SeatTokens tokens = position.tokens[seat];
  const Pool pool = position.turn.pool;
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
    const bool has_pair = pairing_ != Pairing::no && check_pair(tokens, from) == Code::none;
    for (const int thrown : track_->shells.values()) {
      if (!pool.holds(thrown)) continue;
      if (!tokens[index].is_paired) add_if_legal(from, thrown, 0);
      if (has_pair && thrown % 2 == 0) add_if_legal(from, thrown / 2, 1);
    }
  }
}

void ChowkaBara::leave(Position& position, int seat) const {
  const int in_centre = position.tokens[seat].all_on(track_->centre_step);
  position.tokens[seat] = {};
  for (int token = 0; token < tokens_each_; ++token)
    position.tokens[seat].add({token < in_centre ? track_->centre_step : 0});
  position.places.left.add(seat);
  if (position.turn.seat == seat) pass(position);
  if (is_decided(position)) position.turn.end_game();
}

bool ChowkaBara::is_dead(const Position& position) const {
  for (int seat = 0; seat < seats_; ++seat) {
    if (position.places.includes(seat)) continue;
    // Only the gate can stop a seat's leading piece from going one step.
    if (circling_ || position.has_captured[seat]) return false;
    Position trial = position;
    trial.turn.hand_to(seat, 0);
    for (const int thrown : track_->shells.values()) trial.turn.pool.add(thrown);
    ActionList moves;
    add_moves(trial, moves);
    if (!moves.empty()) return false;
  }
  return true;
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
  for (int rival = 0; rival < seats_ && !track_->is_safe(step); ++rival) {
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

void ChowkaBara::move_pair(SeatTokens& tokens, Move move) const {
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
      tokens.move({step, tokens.singles_on(step) == 0}, {0});
  }
  position.has_captured[seat] = true;
  ++position.turn.owed;
}

Code ChowkaBara::why_no_throw_fits(const Position& position, Move move) const {
  if (is_pair(move)) return Code::pair_distance;
  const Pool& pool = position.turn.pool;
  const bool goes_round = move.from < track_->outer_steps && move.to < move.from &&
                          pool.holds(move.to + track_->outer_steps - move.from);
  const bool has_captured = position.has_captured[position.turn.seat];
  if (goes_round) return has_captured ? Code::must_turn_inside : Code::no_capture_yet;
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
  for (int seat = 0; seat < seats_; ++seat) {
    SeatTokens& tokens = there.tokens[seat];
    const int at_home = tokens.singles_on(0);
    if (at_home < tokens_each_ - (other.track_ == track_ ? other.tokens_each_ : 0))
      return std::nullopt;
    for (int count = tokens_each_; count < other.tokens_each_; ++count) tokens.add({0});
    for (int count = tokens_each_; count > other.tokens_each_; --count) tokens.remove({0});
  }
  for (const int thrown : position.turn.pool.values()) {
    if (!other.shells().can_throw(thrown)) return std::nullopt;
  }
  return other.check_board(there) ? std::nullopt : std::optional(there);
}

/// How many squares a token effectively has to go. That is more than its true distance if it risks
/// capture, or is too near the centre for most throws.
double ChowkaBara::effective_distance(TokenPlace token) const {
  // A pair is safer, but wastes the odd throws.
  const double slowness = token.is_paired ? 1 : 0;
  if (track_ == &small_track) return small_board_distances[token.step] + slowness;
  const int steps = track_->centre_step - token.step;
  if (steps == 0) return 0;
  const double risk = track_->is_safe(token.step) ? 0 : std::min(0.5 + 0.15 * token.step, 3.0);
  return steps + 4 + risk + std::max(0, 3 - steps) * 2 + slowness;
}

/// Evaluates the position as a race against each rival, by the squares still to go.
ExpectedScores ChowkaBara::expected_scores(const Position& position) const {
  constexpr double first_capture_cost = 8;
  constexpr double throw_worth = 3;

  std::array<double, max_seats> to_go{};
  for (int seat = 0; seat < seats_; ++seat) {
    const SeatTokens& tokens = position.tokens[seat];
    for (int token = 0; token < tokens_each_; ++token)
      to_go[seat] += effective_distance(tokens[token]);
    if (position.has_captured[seat]) continue;
    // Where tokens wait at the gate, those still behind are the only chances of a capture.
    to_go[seat] +=
        first_capture_cost + (circling_ ? 0 : 2.5 * tokens[0].step + 0.8 * tokens[1].step);
  }
  const Turn& turn = position.turn;
  const double in_hand = throw_worth * (turn.owed + turn.pool.size() - 0.5);

  ExpectedScores scores{};
  for (int seat = 0; seat < seats_; ++seat) {
    for (int rival = seat + 1; rival < seats_; ++rival) {
      const int places_ahead = position.places.merit(seat) - position.places.merit(rival);
      double lead = to_go[rival] - to_go[seat];
      lead += (turn.seat == seat ? in_hand : 0) - (turn.seat == rival ? in_hand : 0);
      double ahead = chance_with_lead(lead / (2.6 * std::sqrt(to_go[seat] + to_go[rival] + 1)));
      if (places_ahead != 0) ahead = places_ahead > 0 ? 1 : 0;
      scores[seat] += ahead / (seats_ - 1);
      scores[rival] += (1 - ahead) / (seats_ - 1);
    }
  }
  return scores;
}

Layout ChowkaBara::layout() const {
  Layout layout = Layout::grid(track_->size, Cell::Kind::square, Layout::Piling::side_by_side);
  for (int seat = 0; seat < seats_; ++seat) {
    std::vector<size_t>& way = layout.tracks.emplace_back();
    for (int step = 0; step <= track_->centre_step; ++step) {
      way.push_back(square_of(seat, step));
      if (track_->is_safe(step)) layout.cells[way.back()].kind = Cell::Kind::safe;
    }
    layout.cells[way.front()].owner = seat;
  }
  return layout;
}

std::vector<PlacedPiece> ChowkaBara::pieces(const Position& position) const {
  std::vector<PlacedPiece> placed;
  for (int seat = 0; seat < seats_; ++seat) {
    for_each_piece(position.tokens[seat], [&](TokenPlace piece) {
      placed.push_back({.cell = square_named(seat, piece.step).text(),
                        .seat = seat,
                        .letter = static_cast<char>('1' + seat),
                        .is_pair = piece.is_paired,
                        .name = std::to_string(seat + 1)});
    });
  }
  return placed;
}

void ChowkaBara::write_features(std::span<float> out, const Position& position) const {
  const int mover = position.turn.seat;
  const int steps = track_->centre_step + 1;
  for (int later = 0; later < seats_; ++later) {
    const int seat = (mover + later) % seats_;
    for_each_piece(position.tokens[seat], [&](TokenPlace piece) {
      ++out[(piece.is_paired ? steps : 0) + rivals_step(mover, seat, piece.step)];
    });
    size_t next = piece_kinds() * steps;
    for (const bool holds : {position.has_captured[seat], position.places.finished.includes(seat),
                             position.places.left.includes(seat)})
      out[next++] = holds ? 1 : 0;
    out = out.subspan(next);
  }
}

std::string ChowkaBara::status_note(const Position& position,
                                    std::span<const std::string> names) const {
  std::vector<std::string> notes;
  const auto note = [&](std::string_view label, auto applies_to) {
    std::vector<std::string> listed;
    for (int seat = 0; seat < seats_; ++seat) {
      if (applies_to(seat))
        listed.push_back(names.empty() ? std::to_string(seat + 1) : names[seat]);
    }
    const char* seats = listed.size() > 1 ? "seats " : "seat ";
    if (!listed.empty())
      notes.push_back(
          fmt::format("{}: {}{}", label, names.empty() ? seats : "", join(listed, ", ")));
  };
  const SeatList& left = position.places.left;
  note("No capture yet",
       [&](int seat) { return !position.has_captured[seat] && !left.includes(seat); });
  note("Out", [&](int seat) { return left.includes(seat); });
  return join(notes, ". ");
}

}  // namespace kavade
