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
/// Tokens and Moves are held as steps on their owner's track. A Move's piece is a MoveKind.
class ChowkaBara {
 public:
  static constexpr std::array options{
      OptionInfo{.name = "players", .default_value = 2, .min = 2, .max = max_seats},
      OptionInfo{.name = "gate",
                 .words = {"wait", "circle", "open"},
                 .is_house_rule = true,
                 .is_always_written = true},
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
      OptionInfo{.name = "share", .words = {"any", "inner", "safe"}, .is_house_rule = true},
      OptionInfo{.name = "pairs", .words = {"no", "yes", "block"}, .is_house_rule = true},
      OptionInfo{.name = "shells", .words = {"usual", "4", "6"}, .is_house_rule = true},
      OptionInfo{
          .name = "safe", .words = {"usual", "homes", "corners", "inner"}, .is_house_rule = true},
      OptionInfo{.name = "entry", .words = {"any", "1", "high"}, .is_house_rule = true},
      OptionInfo{.name = "again", .words = {"usual", "1"}, .is_house_rule = true},
  };
  static constexpr std::array<std::string_view, 17> other_names{
      "Chowka Bhara", "Chauka Bara", "Chauka Bhara", "Chouka Bara", "Ashta Chamma", "Ashta Chemma",
      "Chowka Baara", "Katte Mane",  "ಚೌಕಾಬಾರ",       "ಚೌಕಾಬಾರಾ",     "ಚೌಕಬಾರ",        "ಚೌಕಾಭಾರ",
      "ಚೌಕಭಾರ",        "ಕಟ್ಟೆಮನೆ",       "चौका बारा",    "चौका भारा",   "चौका बारह"};
  static constexpr GameInfo info{
      .id = "chowka-bara",
      .name = translatable("Chowka Bara"),
      .other_names = other_names,
      .options = options,
      .colours = {},
      .has_throws = true,
      .has_pool = true,
      .move_examples = translatable("c1-e1 or c1xe1"),
      .position_example = "c1,c1,e3,b2/c5,c5,c5,a4 1 2,4 12 -",
  };
  using MoveRule = grammar::chowka_bara::move;
  using PositionRule = grammar::chowka_bara::position;

  /// The most is reached with all tokens apart, since a pair has fewer moves than two singles.
  static constexpr size_t max_actions = SeatTokens::most * Shells::max_values;

  struct Written : SquareMove {
    bool is_pair;

    /// A move such as @4 names a throw, and stands here as a square that no board has.
    static constexpr Written entering(int thrown) {
      return {{{-1, -1}, {-1, thrown}, true, false}, false};
    }
    constexpr bool is_entering() const { return to.file < 0; }
    constexpr int thrown() const { return to.rank; }
  };

  struct Position {
    Turn turn{.owed = 1};
    std::array<SeatTokens, max_seats> tokens{};
    std::array<bool, max_seats> has_captured{};
    Places places{};

    bool operator==(const Position&) const = default;
  };

  explicit ChowkaBara(const Options& values);

  static MaybeRefusal check_options(const Options& values);

  /// Counts the seats in a position's text.
  static int seats_in(std::string_view position) {
    return 1 + static_cast<int>(std::ranges::count(position, '/'));
  }

  int seats() const { return seats_; }
  Shells shells() const { return shells_; }
  bool earns_another_throw(int value) const {
    return ((earning_throws_ >> static_cast<unsigned>(value)) & 1U) != 0;
  }
  bool is_safe(int step) const { return ((safe_steps_ >> static_cast<unsigned>(step)) & 1U) != 0; }

  /// Whether the seat's tokens may leave the outer ring.
  bool may_go_inside(const Position& position, int seat) const {
    return position.has_captured[seat] || gate_ == Gate::open;
  }

  /// The side of the board on which the seat's home square lies. Two players sit opposite.
  int side_of(int seat) const { return seat * sides_apart_; }

  /// Where one of the seat's steps lies on a rival's track.
  int rivals_step(int rival, int seat, int step) const {
    assert(seat < seats_ && rival < seats_ && step <= track_->centre_step);
    return step_of(rival, square_of(seat, step));
  }

  /// Whether the seat's tokens go round the outer ring again instead of inside.
  bool circles(const Position& position, int seat) const {
    return gate_ == Gate::circle && !position.has_captured[seat];
  }

  /// Whether the rules differ from the standard game's in more than the seats and the choice
  /// between waiting and circling.
  bool has_house_rule() const { return has_house_rule_; }

  Position start() const {
    Position position;
    for (int seat = 0; seat < seats_; ++seat) {
      for (int token = 0; token < tokens_each_; ++token) position.tokens[seat].add({first_step()});
    }
    return position;
  }

  Code check(const Position& position, const Written& written, Move& move) const {
    if (!written.is_on_board(track_->size)) [[unlikely]] {
      if (!written.is_entering()) return Code::no_such_square;
      move = entering(written.thrown());
      return check_entering(position, written.thrown());
    }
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
    Turn& turn = position.turn;
    const int seat = turn.seat;
    if (move.piece == single_move) [[likely]] {
      spend_and_capture(position, move);
      position.tokens[seat].move({move.from}, {move.to});
    } else {
      move_pair_or_enter(position, move);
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
      seat = next_seat(seat);
    } while (position.places.count() > 0 && position.places.includes(seat));
    position.turn.hand_to(seat, 1);
  }

  /// The seat's tokens go back to where they began, except for those in the centre, and play goes
  /// on without it.
  void leave(Position& position, int seat) const;

  void take_throw(Position& position, int value) const {
    position.turn.pool.add(value);
    if (!earns_another_throw(value)) --position.turn.owed;
  }

  /// The position that the same play would have led to under other options, if there is one.
  std::optional<Position> with_options(const Options& others, const Position& position) const;

  void add_moves(const Position& position, ActionList& list) const;
  bool is_dead(const Position& position) const;
  static Places places(const Position& position) { return position.places; }
  ExpectedScores expected_scores(const Position& position) const;

  static Written read_move(std::string_view token) {
    if (token.size() <= 3 && token[0] == '@') {
      const int last = token.back() - '0';
      return Written::entering(token.size() == 2 ? last : 10 * (token[1] - '0') + last);
    }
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
  /// Where there are pairs, their moves come second. Entering moves come last, by their throws.
  int move_id_count() const;
  int move_id(const Position& position, Move move) const;

  /// Each seat has a row of features, in the order of play from the mover. A row counts the seat's
  /// single tokens on each of the mover's steps, and then any pairs likewise. It ends by saying
  /// whether the seat has captured, has finished, and has left, and where tokens start in hand, how
  /// many are there.
  int feature_count() const {
    return seats_ * (piece_kinds() * (track_->centre_step + 1) + (has_hands() ? 4 : 3));
  }
  void write_features(std::span<float> out, const Position& position) const;

 private:
  enum class Sharing : uint8_t { anywhere, inner, safe };
  enum class Pairing : uint8_t { no, yes, block };

  enum class Gate : uint8_t { wait, circle, open };
  enum class Entry : uint8_t { any, one, high };
  enum MoveKind : uint8_t { single_move, pair_move, entering_move };

  /// The standard game, whose other rules are the members' initial values.
  constexpr ChowkaBara(int seats, bool circles)
      : seats_(seats),
        sides_apart_(seats == 2 ? 2 : 1),
        gate_(circles ? Gate::circle : Gate::wait) {}
  bool operator==(const ChowkaBara&) const = default;

  static bool is_pair(Move move) { return move.piece == pair_move; }
  static bool is_entering(Move move) { return move.piece == entering_move; }

  /// An entering move starts from no step, so its `from` is the throw that it spends.
  static Move entering(int thrown) { return make_move(thrown, 0, entering_move); }
  static int origin_of(Move move) { return is_entering(move) ? TokenPlace::in_hand : move.from; }

  bool has_hands() const { return entry_ != Entry::any; }
  /// Where tokens begin, and where a capture sends them.
  int first_step() const { return has_hands() ? TokenPlace::in_hand : 0; }
  bool enters_with(int thrown) const {
    return entry_ == Entry::one ? thrown == 1 : entry_ == Entry::high && shells_.is_high(thrown);
  }
  std::vector<int> entering_throws() const;

  /// Single tokens are one kind of piece, and pairs are another where the rules have them.
  int piece_kinds() const { return pairing_ == Pairing::no ? 1 : 2; }
  int next_seat(int seat) const { return seat + 1 == seats_ ? 0 : seat + 1; }
  int square_of(int seat, int step) const { return track_->square_at[side_of(seat)][step]; }
  int step_of(int seat, int square) const { return track_->step_at[side_of(seat)][square]; }
  int step_of(int seat, Square square) const { return step_of(seat, square.index(track_->size)); }
  Square square_named(int seat, int step) const {
    return Square::at(square_of(seat, step), track_->size);
  }
  /// The name of a step's cell, which is empty for the hand.
  std::string cell_named(int seat, int step) const {
    return step == TokenPlace::in_hand ? "" : square_named(seat, step).text();
  }
  bool is_finished(const Position& position, int seat) const {
    return position.tokens[seat][0].step == track_->centre_step;
  }

  Move move_for(const Position& position, const Written& written) const {
    const int seat = position.turn.seat;
    return make_move(step_of(seat, written.from), step_of(seat, written.to),
                     written.is_pair ? pair_move : single_move);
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
    assert(!is_entering(move));
    return distance(position, move) * (is_pair(move) ? 2 : 1);
  }

  Code check_landing(const Position& position, int seat, int step) const {
    if (step >= gate_step_ && !position.has_captured[seat]) return Code::no_capture_yet;
    return step > track_->centre_step ? Code::exact_count : Code::none;
  }

  bool may_share(int step) const {
    return sharing_ == Sharing::anywhere || is_safe(step) ||
           (sharing_ == Sharing::inner && track_->is_inner_ring(step));
  }

  /// Whether other tokens, on the way or at the end of it, forbid the move.
  Code check_obstruction(const Position& position, Move move) const {
    if (!has_house_rule_) [[likely]]
      return Code::none;
    if (pairing_ == Pairing::block && blocked_step(position, move)) return Code::blocked_by_pair;
    return may_share(move.to) || position.tokens[position.turn.seat].all_on(move.to) == 0
               ? Code::none
               : Code::no_sharing;
  }

  /// How many of `rival`'s tokens a move sends home.
  int victims(const Position& position, Move move, int rival) const {
    const int seat = position.turn.seat;
    if (rival == seat || is_safe(move.to)) return 0;
    const int step = rivals_step(rival, seat, move.to);
    const SeatTokens& tokens = position.tokens[rival];
    return is_pair(move) ? tokens.all_on(step) : tokens.singles_on(step);
  }

  bool captures(const Position& position, Move move) const {
    if (is_safe(move.to)) return false;
    const int seat = position.turn.seat;
    const int square = square_of(seat, move.to);
    for (int rival = next_seat(seat); rival != seat; rival = next_seat(rival)) {
      const SeatTokens& tokens = position.tokens[rival];
      const int step = step_of(rival, square);
      if (tokens.has({step}) || (is_pair(move) && tokens.has({step, true}))) return true;
    }
    return false;
  }

  bool is_decided(const Position& position) const {
    return position.places.count() == seats_ - 1 || is_dead(position);
  }

  void generate_moves(const Position& position, ActionList& list) const;
  Code check_entering(const Position& position, int thrown) const;
  Code check_pair(const SeatTokens& tokens, int step) const;

  /// Checks the moving piece when it is a pair, or when the mover has no single token on the
  /// square.
  Code check_movers(const Position& position, const Written& written, Move move) const;

  /// Whether another seat's pair stands on this unsafe step of the mover's.
  bool has_rival_pair(const Position& position, int step) const;
  std::optional<int> blocked_step(const Position& position, Move move) const;

  void spend_and_capture(Position& position, Move move) const {
    assert(position.turn.pool.holds(throw_spent(position, move)));
    position.turn.pool.spend(throw_spent(position, move));
    if (captures(position, move)) capture_rivals(position, move);
  }
  void move_pair_or_enter(Position& position, Move move) const;
  void capture_rivals(Position& position, Move move) const;
  Code why_no_throw_fits(const Position& position, Move move) const;
  Code why_no_capture(const Position& position, Move move) const;
  std::string explain_entering(const Position& position, int thrown, Code code) const;
  double effective_distance(TokenPlace token) const;
  double cost_of_entering() const;

  /// The first seat with a token on the square, or -1.
  int owner_of(const Position& position, Square square) const;

  MaybeRefusal read_tokens(Position& position, std::string_view text) const;
  MaybeRefusal check_piece(const Position& position, int seat, TokenPlace piece) const;
  MaybeRefusal check_seat_that_left(const Position& position, int seat) const;
  MaybeRefusal check_board(const Position& position) const;

  const Track* track_ = &small_track;
  uint64_t safe_steps_ = small_track.homes_and_centre();
  Shells shells_ = Shells::four();
  uint32_t earning_throws_ = Shells::four().high_throws();  ///< A bit for each value.
  int gate_step_ = small_track.outer_steps;  ///< The first step that needs a capture, if any does.
  int seats_;
  int sides_apart_;
  int tokens_each_ = 4;
  Gate gate_;
  Sharing sharing_ = Sharing::anywhere;
  Pairing pairing_ = Pairing::no;
  Entry entry_ = Entry::any;
  bool has_house_rule_ = false;
};

}  // namespace kavade
