// The rules of Chowka Bara, with its house rules, as a Game. What `validate` runs for each move is
// inline here; move text, position text and messages are in text.cpp.

#pragma once

#include <algorithm>
#include <optional>

#include "rules/chowka_bara/tokens.hpp"
#include "rules/chowka_bara/track.hpp"
#include "rules/game.hpp"

namespace kavade::grammar::chowka_bara {
struct move;
struct position;
}  // namespace kavade::grammar::chowka_bara

namespace kavade {

/// Chowka Bara: a race to the centre for two to four, with a pool of throws.
///
/// Tokens and Moves are held as steps on their owner's track. A Move's piece is 1 for a pair.
class ChowkaBara {
 public:
  static constexpr std::array options{
      OptionInfo{.name = "players", .default_value = 2, .min = 2, .max = max_seats},
      OptionInfo{"gate", {"wait", "circle"}},
      OptionInfo{.name = "board",
                 .default_value = 5,
                 .min = 5,
                 .max = 7,
                 .step = 2,
                 .is_house_rule = true},
      OptionInfo{.name = "tokens",
                 .default_value = 4,
                 .min = 2,
                 .max = SeatTokens::most,
                 .is_house_rule = true},
      OptionInfo{
          .name = "share", .words = {"any", "inner", "safe"}, .max = 2, .is_house_rule = true},
      OptionInfo{.name = "pairs", .words = {"no", "yes", "block"}, .max = 2, .is_house_rule = true},
  };
  static constexpr std::array<std::string_view, 17> other_names{
      "Chowka Bhara", "Chauka Bara", "Chauka Bhara", "Chouka Bara", "Ashta Chamma", "Ashta Chemma",
      "Chowka Baara", "Katte Mane",  "ಚೌಕಾಬಾರ",       "ಚೌಕಾಬಾರಾ",     "ಚೌಕಬಾರ",        "ಚೌಕಾಭಾರ",
      "ಚೌಕಭಾರ",        "ಕಟ್ಟೆಮನೆ",       "चौका बारा",    "चौका भारा",   "चौका बारह"};
  static constexpr GameInfo info{
      .id = "chowka-bara",
      .name = "Chowka Bara",
      .other_names = other_names,
      .options = options,
      .colours = {},
      .has_throws = true,
      .has_pool = true,
      .move_examples = "c1-e1 or c1xe1",
      .position_example = "c1,c1,e3,b2/c5,c5,c5,a4 1 2,4 12 -",
  };
  using MoveRule = grammar::chowka_bara::move;
  using PositionRule = grammar::chowka_bara::position;

  /// The most is reached with all tokens apart, since a pair has fewer moves than two singles.
  static constexpr size_t max_actions = SeatTokens::most * Shells::max_values;

  struct Written : SquareMove {
    bool is_pair;
  };

  struct Position {
    Turn turn{.owed = 1};
    std::array<SeatTokens, max_seats> tokens{};
    std::array<bool, max_seats> has_captured{};
    Places places{};

    bool operator==(const Position&) const = default;
  };

  explicit ChowkaBara(const Options& values)
      : track_(values[2] == large_track.size ? &large_track : &small_track),
        seats_(values[0]),
        tokens_each_(values[3]),
        circling_(values[1] == 1),
        sharing_(static_cast<Sharing>(values[4])),
        pairing_(static_cast<Pairing>(values[5])) {}

  static MaybeRefusal check_options(const Options& values);

  /// Counts the seats in a position's text.
  static int seats_in(std::string_view position) {
    return 1 + static_cast<int>(std::ranges::count(position, '/'));
  }

  int seats() const { return seats_; }
  Shells shells() const { return track_->shells; }

  /// The side of the board on which the seat's home square lies. Two players sit opposite.
  int side_of(int seat) const { return seats_ == 2 ? 2 * seat : seat; }

  /// Where one of the seat's steps lies on a rival's track.
  int rivals_step(int rival, int seat, int step) const {
    assert(seat < seats_ && rival < seats_ && step <= track_->centre_step);
    return step_of(rival, square_of(seat, step));
  }

  /// Whether the seat's tokens go round the outer ring again instead of inside.
  bool circles(const Position& position, int seat) const {
    return circling_ && !position.has_captured[seat];
  }

  bool has_house_rule() const {
    return track_ != &small_track || tokens_each_ != options[3].default_value ||
           sharing_ != Sharing::anywhere || pairing_ != Pairing::no;
  }

  Position start() const {
    Position position;
    for (int seat = 0; seat < seats_; ++seat) {
      for (int token = 0; token < tokens_each_; ++token) position.tokens[seat].add({0});
    }
    return position;
  }

  Code check(const Position& position, const Written& written, Move& move) const {
    if (!written.is_on_board(track_->size)) return Code::no_such_square;
    move = move_for(position, written);
    if (is_pair(move) || !position.tokens[position.turn.seat].has({move.from})) {
      if (const Code code = check_movers(position, written, move); code != Code::none) return code;
    }
    if (move.from == track_->centre_step) return Code::out_of_play;
    if (const Code code = check_landing(position, position.turn.seat, move.to); code != Code::none)
      return code;
    if (!position.turn.pool.holds(throw_spent(position, move)))
      return why_no_throw_fits(position, move);
    if (const Code code = check_obstruction(position, move); code != Code::none) return code;
    return written.says_capture && !captures(position, move) ? why_no_capture(position, move)
                                                             : Code::none;
  }

  void play(Position& position, Move move) const {
    assert(position.turn.pool.holds(throw_spent(position, move)));
    Turn& turn = position.turn;
    const int seat = turn.seat;
    turn.pool.spend(throw_spent(position, move));
    if (captures(position, move)) capture_rivals(position, move);
    if (is_pair(move)) {
      move_pair(position.tokens[seat], move);
    } else {
      position.tokens[seat].move({move.from}, {move.to});
    }
    const bool has_finished = is_finished(position, seat);
    if (has_finished) position.places.finished.add(seat);
    if (has_finished || (turn.owed == 0 && turn.pool.empty())) pass(position);
    // Testing for a dead position is slow. Except in these cases, the token just moved could move
    // again, so the test is not needed.
    const bool may_be_stuck =
        has_finished || move.to == track_->outer_steps - 1 || sharing_ != Sharing::anywhere;
    if (may_be_stuck && is_decided(position)) turn.end_game();
  }

  void pass(Position& position) const {
    int seat = position.turn.seat;
    do {
      seat = seat + 1 == seats_ ? 0 : seat + 1;
    } while (position.places.includes(seat));
    position.turn.hand_to(seat, 1);
  }

  /// The seat's tokens go home, except for those in the centre, and play goes on without it.
  void leave(Position& position, int seat) const;

  void take_throw(Position& position, int value) const {
    position.turn.pool.add(value);
    if (!shells().earns_another_throw(value)) --position.turn.owed;
  }

  /// The position that the same play would have led to under other options, if there is one.
  std::optional<Position> with_options(const Options& others, const Position& position) const;

  void add_moves(const Position& position, ActionList& list) const;
  bool is_dead(const Position& position) const;
  static Places places(const Position& position) { return position.places; }
  ExpectedScores expected_scores(const Position& position) const;

  static Written read_move(std::string_view token) {
    const bool is_pair = !is_digit(token[1]);
    token.remove_prefix(is_pair ? 1 : 0);
    return {SquareMove::read(token), is_pair};
  }
  std::string explain(const Position& position, const Written& written, Code code) const;
  void write_move(std::string& out, const Position& position, Move move) const;
  MoveParts parts(const Position& position, Move move) const;
  Checked<Position> read_position(std::string_view text) const;
  void write_position(PositionText& out, const Position& position) const;

  Layout layout() const;
  std::vector<PlacedPiece> pieces(const Position& position) const;
  std::string status_note(const Position& position, std::span<const std::string> names) const;

  static const Phrasebook& phrasebook(Move move);
  std::vector<Reason> reasons(const Position& position, std::span<const Action> played,
                              std::span<const Action> better) const;
  std::vector<Runner> runners(const Position& position, int seat,
                              std::span<const Action> play) const;
  /// A runner's id is twice its step, and one more for half of a pair.
  static bool has_runner(const Position& position, int seat, int id) {
    return position.tokens[seat].has({id / 2, id % 2 == 1});
  }
  const Track& track() const { return *track_; }

  /// A move is numbered by the step that it starts from, and then by the throw that it spends.
  /// Where there are pairs, their moves come second.
  int move_id_count() const {
    return piece_kinds() * track_->centre_step * static_cast<int>(track_->shells.values().size());
  }
  int move_id(const Position& position, Move move) const {
    const size_t start = (is_pair(move) ? track_->centre_step : 0) + move.from;
    return static_cast<int>(start * track_->shells.values().size() +
                            track_->shells.index_of(throw_spent(position, move)));
  }

  /// Each seat has a row of features, in the order of play from the mover. A row counts the seat's
  /// single tokens on each of the mover's steps, and then any pairs likewise. It ends by saying
  /// whether the seat has captured, has finished, and has left.
  int feature_count() const { return seats_ * (piece_kinds() * (track_->centre_step + 1) + 3); }
  void write_features(std::span<float> out, const Position& position) const;

 private:
  enum class Sharing : uint8_t { anywhere, inner, safe };
  enum class Pairing : uint8_t { no, yes, block };

  static bool is_pair(Move move) { return move.piece != 0; }
  /// Single tokens are one kind of piece, and pairs are another where the rules have them.
  int piece_kinds() const { return pairing_ == Pairing::no ? 1 : 2; }
  int square_of(int seat, int step) const { return track_->square_at[side_of(seat)][step]; }
  int step_of(int seat, int square) const { return track_->step_at[side_of(seat)][square]; }
  int step_of(int seat, Square square) const { return step_of(seat, square.index(track_->size)); }
  Square square_named(int seat, int step) const {
    return Square::at(square_of(seat, step), track_->size);
  }
  bool is_finished(const Position& position, int seat) const {
    return position.tokens[seat][0].step == track_->centre_step;
  }

  Move move_for(const Position& position, const Written& written) const {
    const int seat = position.turn.seat;
    return make_move(step_of(seat, written.from), step_of(seat, written.to),
                     written.is_pair ? 1 : 0);
  }

  /// Visits each single token and each pair once, least advanced first.
  template <class Visit>
  void for_each_piece(const SeatTokens& tokens, Visit visit) const {
    for (int index = 0; index < tokens_each_; index += tokens[index].is_paired ? 2 : 1)
      visit(tokens[index]);
  }

  int distance(const Position& position, Move move) const {
    const bool wraps = move.to < move.from && circles(position, position.turn.seat);
    return move.to - move.from + (wraps ? track_->outer_steps : 0);
  }

  int throw_spent(const Position& position, Move move) const {
    return distance(position, move) * (is_pair(move) ? 2 : 1);
  }

  Code check_landing(const Position& position, int seat, int step) const {
    if (step >= track_->outer_steps && !position.has_captured[seat]) return Code::no_capture_yet;
    return step > track_->centre_step ? Code::exact_count : Code::none;
  }

  bool may_share(int step) const {
    return sharing_ == Sharing::anywhere || track_->is_safe(step) ||
           (sharing_ == Sharing::inner && track_->is_inner_ring(step));
  }

  /// Whether other tokens, on the way or at the end of it, forbid the move.
  Code check_obstruction(const Position& position, Move move) const {
    if (pairing_ == Pairing::block && blocked_step(position, move)) return Code::blocked_by_pair;
    return may_share(move.to) || position.tokens[position.turn.seat].all_on(move.to) == 0
               ? Code::none
               : Code::no_sharing;
  }

  /// How many of `rival`'s tokens a move sends home.
  int victims(const Position& position, Move move, int rival) const {
    const int seat = position.turn.seat;
    if (rival == seat || track_->is_safe(move.to)) return 0;
    const int step = rivals_step(rival, seat, move.to);
    const SeatTokens& tokens = position.tokens[rival];
    return is_pair(move) ? tokens.all_on(step) : tokens.singles_on(step);
  }

  bool captures(const Position& position, Move move) const {
    if (track_->is_safe(move.to)) return false;
    int count = 0;
    for (int rival = 0; rival < seats_; ++rival) count += victims(position, move, rival);
    return count > 0;
  }

  bool is_decided(const Position& position) const {
    return position.places.count() == seats_ - 1 || is_dead(position);
  }

  void generate_moves(const Position& position, ActionList& list) const;
  Code check_pair(const SeatTokens& tokens, int step) const;

  /// Checks the moving piece when it is a pair, or when the mover has no single token on the
  /// square.
  Code check_movers(const Position& position, const Written& written, Move move) const;

  /// Whether another seat's pair stands on this unsafe step of the mover's.
  bool has_rival_pair(const Position& position, int step) const;
  std::optional<int> blocked_step(const Position& position, Move move) const;

  void move_pair(SeatTokens& tokens, Move move) const;
  void capture_rivals(Position& position, Move move) const;
  Code why_no_throw_fits(const Position& position, Move move) const;
  Code why_no_capture(const Position& position, Move move) const;
  std::string sharing_rule() const;
  double effective_distance(TokenPlace token) const;

  /// The first seat with a token on the square, or -1.
  int owner_of(const Position& position, Square square) const;

  MaybeRefusal read_tokens(Position& position, std::string_view text) const;
  MaybeRefusal check_piece(const Position& position, int seat, TokenPlace piece) const;
  MaybeRefusal check_seat_that_left(const Position& position, int seat) const;
  MaybeRefusal check_board(const Position& position) const;

  const Track* track_;
  int seats_;
  int tokens_each_;
  bool circling_;
  Sharing sharing_;
  Pairing pairing_;
};

}  // namespace kavade
