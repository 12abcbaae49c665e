#pragma once

#include <algorithm>
#include <bit>

#include "rules/chowka_bara/track.hpp"
#include "rules/game.hpp"

namespace kavade::grammar::chowka_bara {
struct move;
struct position;
}  // namespace kavade::grammar::chowka_bara

namespace kavade {

/// Chowka Bara: a race to the centre for two to four, with a pool of throws.
///
/// Tokens and Moves are held as steps on their owner's track. Each seat's tokens stay sorted.
class ChowkaBara {
 public:
  static constexpr std::array options{
      OptionInfo{.name = "players", .usual = 2, .least = 2, .most = most_seats},
      OptionInfo{"gate", {"wait", "circle"}},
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
  using Written = SquareMove;

  static constexpr int tokens_each = 4;
  using Tokens = std::array<uint8_t, tokens_each>;

  struct Position {
    Turn turn{.owed = 1};
    std::array<Tokens, most_seats> tokens{};
    std::array<bool, most_seats> has_captured{};
    Places finished{};

    bool is_home(int seat) const { return tokens[seat][0] == track::centre_step; }
    bool operator==(const Position&) const = default;
  };

  explicit ChowkaBara(const Options& values) : seats_(values[0]), circling_(values[1] == 1) {}

  /// The seats that position text has tokens for.
  static int seats_in(std::string_view position) {
    return 1 + static_cast<int>(std::ranges::count(position, '/'));
  }

  int seats() const { return seats_; }
  static Position start() { return {}; }
  int side_of(int seat) const { return seats_ == 2 ? 2 * seat : seat; }
  int square_of(int seat, int step) const { return track::square_at[side_of(seat)][step]; }
  int step_of(int seat, int square) const { return track::step_at[side_of(seat)][square]; }

  static int count_on(const Tokens& tokens, int step) {
    // All four at once. Steps are below 128, so adding 127 sets the top bit of any that differs.
    constexpr uint32_t ones = 0x01010101;
    const uint32_t differences =
        std::bit_cast<uint32_t>(tokens) ^ (ones * static_cast<uint32_t>(step));
    const uint32_t equal = (~(differences + 127 * ones) >> 7U) & ones;
    return static_cast<int>((equal * ones) >> 24U);
  }

  /// Whether the seat's tokens go round the outer ring again instead of inside.
  bool circles(const Position& position, int seat) const {
    return circling_ && !position.has_captured[seat];
  }

  /// The step that a throw leads to. It may be one that `check_landing` refuses.
  int landing(const Position& position, int seat, int from, int thrown) const {
    return circles(position, seat) ? (from + thrown) % track::outer_steps : from + thrown;
  }

  static Code check_landing(const Position& position, int seat, int step) {
    if (step >= track::outer_steps && !position.has_captured[seat]) return Code::no_capture_yet;
    return step > track::centre_step ? Code::exact_count : Code::none;
  }

  /// The throw that a move spends.
  int distance(const Position& position, Move move) const {
    const bool wraps = move.to < move.from && circles(position, position.turn.seat);
    return move.to - move.from + (wraps ? track::outer_steps : 0);
  }

  /// How many of `rival`'s tokens the mover sends home by landing on `step`.
  int victims(const Position& position, int step, int rival) const {
    const int seat = position.turn.seat;
    if (rival == seat || track::is_safe_step(step)) return 0;
    return count_on(position.tokens[rival], step_of(rival, square_of(seat, step)));
  }

  bool captures(const Position& position, Move move) const {
    if (track::is_safe_step(move.to)) return false;
    int count = 0;
    for (int rival = 0; rival < seats_; ++rival) count += victims(position, move.to, rival);
    return count > 0;
  }

  Code check(const Position& position, const Written& written, Move& move) const {
    if (!written.is_on_board(track::size)) return Code::no_such_square;
    const int seat = position.turn.seat;
    move = make_move(step_of(seat, written.from.index(track::size)),
                     step_of(seat, written.to.index(track::size)));
    if (count_on(position.tokens[seat], move.from) == 0) {
      return owner_of(position, written.from) < 0 ? Code::empty_square : Code::not_your_piece;
    }
    if (move.from == track::centre_step) return Code::out_of_play;
    if (const Code code = check_landing(position, seat, move.to); code != Code::none) return code;
    if (!position.turn.pool.holds(distance(position, move)))
      return why_no_throw_fits(position, move);
    return written.says_capture && !captures(position, move) ? Code::false_capture : Code::none;
  }

  void play(Position& position, Move move) const {
    Turn& turn = position.turn;
    const int seat = turn.seat;
    turn.pool.spend(distance(position, move));
    if (captures(position, move)) send_home(position, move.to);
    relocate(position.tokens[seat], move.from, move.to);
    if (position.is_home(seat)) position.finished.add(seat);
    if (position.is_home(seat) || (turn.owed == 0 && turn.pool.empty())) pass(position);
    // Anywhere but on these steps, the token just moved could move again.
    const bool may_be_stuck = move.to == track::centre_step || move.to == track::outer_steps - 1;
    if (may_be_stuck && is_decided(position)) turn.end_game();
  }

  void pass(Position& position) const {
    int seat = position.turn.seat;
    do {
      seat = seat + 1 == seats_ ? 0 : seat + 1;
    } while (position.is_home(seat));
    position.turn.hand_to(seat, 1);
  }

  static void take_throw(Position& position, int value) {
    position.turn.pool.add(value);
    if (!earns_another_throw(value)) --position.turn.owed;
  }

  void add_moves(const Position& position, ActionList& list) const;
  bool is_dead(const Position& position) const;
  static Places places(const Position& position) { return position.finished; }
  Outlook outlook(const Position& position) const;

  static Written read_move(std::string_view token) { return SquareMove::read(token); }
  std::string explain(const Position& position, const Written& written, Code code) const;
  void write_move(std::string& out, const Position& position, Move move) const;
  MoveParts parts(const Position& position, Move move) const;
  Checked<Position> read_position(std::string_view text) const;
  void write_position(PositionText& out, const Position& position) const;

  Layout layout() const;
  std::vector<PlacedPiece> pieces(const Position& position) const;
  std::string standing_note(const Position& position) const;

  Square square_named(int seat, int step) const {
    return Square::at(square_of(seat, step), track::size);
  }

 private:
  /// Moves one token and sorts the four again, without a branch.
  static void relocate(Tokens& tokens, uint8_t from, uint8_t to) {
    std::array<int, tokens_each> steps{};
    bool moved = false;
    for (int token = 0; token < tokens_each; ++token) {
      const bool moves = !moved & (tokens[token] == from);
      steps[token] = tokens[token] + (moves ? 1 : 0) * (to - from);
      moved |= moves;
    }
    constexpr std::array<std::array<int, 2>, 5> network{{{0, 1}, {2, 3}, {0, 2}, {1, 3}, {1, 2}}};
    for (const auto& [low, high] : network) {
      const int least = std::min(steps[low], steps[high]);
      steps[high] += steps[low] - least;
      steps[low] = least;
    }
    const auto byte = [&](int token) { return static_cast<uint8_t>(steps[token]); };
    tokens = {byte(0), byte(1), byte(2), byte(3)};
  }

  bool is_decided(const Position& position) const {
    return position.finished.count == seats_ - 1 || is_dead(position);
  }

  void send_home(Position& position, int step) const;
  static Code why_no_throw_fits(const Position& position, Move move);

  /// The first seat with a token on the square, or -1.
  int owner_of(const Position& position, Square square) const;

  MaybeRefusal read_tokens(Position& position, std::string_view text) const;
  MaybeRefusal check_board(const Position& position) const;

  int seats_;
  bool circling_;
};

}  // namespace kavade
