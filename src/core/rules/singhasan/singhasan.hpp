// The rules of Singhasan Sangram as a Game. What `validate` runs for each move is inline here; move
// text, position text and messages are in text.cpp.

#pragma once

#include <algorithm>
#include <bit>
#include <utility>

#include "rules/game.hpp"
#include "rules/squares.hpp"

namespace kavade::grammar::singhasan {
struct move;
struct position;
}  // namespace kavade::grammar::singhasan

namespace kavade {

/// Singhasan Sangram: a race round one loop, with stacks.
///
/// A piece is 2 * size + seat, with the Prince as size 0. A set of pieces is a bit mask, and since
/// a stack is in order of size, only the order of two equal pieces needs storing.
/// A Move goes from one of its owner's steps to another: 0 is Start and path + 1 is End.
class Singhasan {
 public:
  static constexpr std::array options{
      OptionInfo{.name = "path",
                 .default_value = 24,
                 .min = 8,
                 .max = 60,
                 .default_hint = translatable("path=24 is our default, as the record gives none; "
                                              "for another board add [Rules \"path=N\"]")},
      OptionInfo{.name = "offset", .max = 59},
      OptionInfo{"entry", {"any", "top"}},
  };
  static constexpr std::array<std::string_view, 9> other_names{
      "Sinhasan Sangram", "Simhasan Sangram", "Simhasana Sangrama", "Sinhasan", "सिंहासन संग्राम",
      "सिंहासन",           "ಸಿಂಹಾಸನ ಸಂಗ್ರಾಮ",    "ಸಿಂಹಾಸನ ಸಂಗ್ರಾಮ್",      "ಸಿಂಹಾಸನ"};
  static constexpr GameInfo info{
      .id = "singhasan",
      .name = translatable("Singhasan Sangram"),
      .other_names = other_names,
      .options = options,
      // Translators: the two sides of Singhasan Sangram.
      .colours = {translatable("Light"), translatable("Dark")},
      .has_throws = true,
      .move_examples = translatable("S3, Cx7, P^8, PE or S7=DP/LS"),
      .position_example = "7=DP/LS,12=LC,E=LP 2 ?",
  };
  static constexpr size_t max_actions = 6;  ///< Five throws, or two ways for each of three pieces.
  using MoveRule = grammar::singhasan::move;
  using PositionRule = grammar::singhasan::position;

  using Pieces = unsigned;
  static constexpr int sizes = 3;
  static constexpr int piece_count = 2 * sizes;
  static constexpr int start_square = 0;
  static constexpr int end_square = 127;

  struct Position {
    Turn turn{.owed = 1};
    std::array<uint8_t, piece_count> squares{};  ///< Each piece's square, in Light's numbering.
    uint8_t on_twin = 0;                         ///< The pieces on top of the rival of equal size.

    bool operator==(const Position&) const = default;
  };

  /// A hash of the position, for the search's cache.
  static uint64_t key(const Position& position) {
    uint64_t pieces = position.on_twin;
    for (const uint8_t square : position.squares) pieces = pieces << 8U | square;
    const Turn& turn = position.turn;
    return split_mix(pieces, 1 + turn.seat + 2 * (turn.pool.empty() ? 0 : turn.pool.smallest()));
  }

  struct Written {
    int size;
    int square;
    bool says_lower;  ///< The move has a ^, which marks the Rule of 8.
    bool says_capture;
    std::string_view stack;
    int origin = -1;  ///< The square that the move is written from, or -1.
  };

  explicit Singhasan(const Options& values)
      : path_(values["path"]), offset_(values["offset"]), top_entry_(values.is("entry", "top")) {}
  static MaybeRefusal check_options(const Options& values);

  static constexpr int seats() { return 2; }
  static Position start() { return {}; }
  int path() const { return path_; }
  int offset() const { return offset_; }
  int end_step() const { return path_ + 1; }

  static constexpr int piece_of(int size, int seat) { return 2 * size + seat; }
  static constexpr int size_of(int piece) { return piece >> 1; }
  static constexpr int seat_of(int piece) { return piece & 1; }
  static constexpr Pieces only(int piece) { return 1U << static_cast<unsigned>(piece); }
  static constexpr Pieces side(int seat) { return seat == 0 ? 0b010101U : 0b101010U; }
  static constexpr int twin_of(int piece) { return piece ^ 1; }
  static constexpr Pieces smaller_than(int piece) {
    return ~(only(piece_of(size_of(piece) + 1, 0)) - 1);
  }

  int step_of(int square, int seat) const {
    if (square == end_square) return end_step();
    if (seat * offset_ == 0 || square == start_square) return square;
    return square > offset_ ? square - offset_ : square - offset_ + path_;
  }

  int square_of(int step, int seat) const {
    if (step == end_step()) return end_square;
    if (seat * offset_ == 0 || step == 0) return step;
    return step + offset_ > path_ ? step + offset_ - path_ : step + offset_;
  }

  int step_of(const Position& position, int piece) const {
    return step_of(position.squares[piece], seat_of(piece));
  }

  static Pieces pieces_on(const Position& position, int square) {
    // SWAR: compares all six squares at once, a byte each. No square has its top bit set, so only
    // an equal byte borrows from it. The product gathers the six bits.
    constexpr uint64_t ones = 0x010101010101;
    uint64_t squares = 0;
    for (unsigned piece = 0; piece < piece_count; ++piece)
      squares |= uint64_t{position.squares[piece]} << (8 * piece);
    const uint64_t equal = ~((((squares ^ (ones * square)) | ones << 7U) - ones) >> 7U) & ones;
    return static_cast<Pieces>((equal * 0x0102040810204080) >> 56U);
  }

  /// The pieces of `stack` that stand above `piece`.
  static Pieces above(const Position& position, Pieces stack, int piece) {
    return stack & (smaller_than(piece) | (position.on_twin & only(twin_of(piece))));
  }

  /// The stack that decides whether `piece` is free to move.
  Pieces stack_of(const Position& position, int piece) const {
    const int square = position.squares[piece];
    const Pieces on_start = top_entry_ ? side(seat_of(piece)) : only(piece);
    const Pieces on_path = -Pieces{square != start_square};  // All or none, with no branch.
    return pieces_on(position, square) & (on_start | on_path);
  }

  /// The pieces that `piece` captures by landing on `square`: rivals sandwiched between it and a
  /// piece of its own side, and all smaller pieces.
  static Pieces captures(const Position& position, int piece, int square) {
    if (square == end_square) return 0;
    const Pieces stack = pieces_on(position, square);
    if (stack == 0) return 0;
    const Pieces own = stack & side(seat_of(piece));
    const Pieces sandwich = own == 0 ? 0 : above(position, stack & ~own, std::countr_zero(own));
    return sandwich | (stack & smaller_than(piece));
  }

  static bool is_rule_of_eight(Move move, int thrown) {
    return thrown == 8 && move.to == move.from + 1;
  }

  Code check(const Position& position, Move move, int thrown) const {
    assert(move.piece < piece_count && shells().can_throw(thrown));
    if (move.from == end_step()) return Code::out_of_play;
    const int seat = seat_of(move.piece);
    const Pieces stack = stack_of(position, move.piece);
    const Pieces over = above(position, stack, move.piece);
    if (over != 0) {
      if (!is_rule_of_eight(move, thrown) || (over & ~side(seat)) != 0)
        return move.from == 0 ? Code::entry_order : Code::blocked_piece;
      // No stack holds a sandwich, so a side's pieces in it are one unbroken run.
      if (std::countr_zero(stack & side(seat)) != move.piece) return Code::rule_of_eight;
    } else if (move.to != move.from + thrown) {
      const bool overshoots = move.to == end_step() && move.from + thrown > end_step();
      return overshoots ? Code::exact_count : Code::wrong_distance;
    }
    if (move.to != end_step() || size_of(move.piece) == 0) return Code::none;
    return position.squares[move.piece - 2] == end_square ? Code::none : Code::end_order;
  }

  Code check(const Position& position, const Written& written, Move& move) const {
    const int square = written.square;
    if (square != end_square && (square < 1 || square > path_)) return Code::no_such_square;
    const int piece = piece_of(written.size, position.turn.seat);
    if (written.origin >= 0 && written.origin != position.squares[piece]) return Code::wrong_origin;
    const int thrown = position.turn.pool.smallest();
    move = make_move(step_of(position, piece), step_of(square, position.turn.seat), piece);
    const Code code = check(position, move, thrown);
    const bool claims_lower = written.says_lower && code != Code::out_of_play;
    if (claims_lower && (!is_rule_of_eight(move, thrown) || code == Code::wrong_distance))
      return Code::rule_of_eight;
    if (code != Code::none) return code;
    if (written.says_capture && captures(position, piece, square) == 0) return Code::false_capture;
    const bool stack_is_true = written.stack.empty() || lands_as(position, move, written.stack);
    return stack_is_true ? Code::none : Code::wrong_stack;
  }

  void play(Position& position, Move move) const {
    const int seat = seat_of(move.piece);
    const int square = square_of(move.to, seat);
    Pieces taken = captures(position, move.piece, square);
    lift(position, move.piece);
    for (; taken != 0; taken &= taken - 1) lift(position, std::countr_zero(taken));
    position.squares[move.piece] = static_cast<uint8_t>(square);
    if (square != end_square && position.squares[twin_of(move.piece)] == square)
      position.on_twin |= only(move.piece);
    pass(position);
    if (has_won(position, seat)) {
      position.turn.seat = static_cast<uint8_t>(1 - seat);
      position.turn.end_game();
    } else if (move.to >= path_ && is_dead(position)) {
      // A piece short of the last square could move again, so only now can the position be dead.
      position.turn.end_game();
    }
  }

  static void pass(Position& position) {
    assert(!position.turn.pool.empty());
    Turn& turn = position.turn;
    turn.hand_to(shells().is_high(turn.pool.smallest()) ? turn.seat : 1 - turn.seat, 1);
  }

  static void take_throw(Position& position, int value) {
    position.turn.owed = 0;
    position.turn.pool.add(value);
  }

  /// Visits the moves that a throw might allow a piece, for `check` to decide on.
  template <class Visit>
  void for_each_pseudo_legal_move(const Position& position, int piece, int thrown,
                                  Visit visit) const {
    const int from = step_of(position, piece);
    if (from + thrown <= end_step()) visit(make_move(from, from + thrown, piece));
    if (thrown == 8 && from < end_step()) visit(make_move(from, from + 1, piece));
  }

  void add_moves(const Position& position, ActionList& list) const {
    add_moves(position, position.turn.seat, position.turn.pool.smallest(), list);
  }

  static bool has_won(const Position& position, int seat) {
    return position.squares[piece_of(sizes - 1, seat)] == end_square;
  }

  /// The same position under other options, if it fits their board. A piece on End never fits,
  /// since reaching End has proved the length of the path.
  static std::optional<Position> with_options(const Options& others, const Position& position) {
    const bool fits =
        !check_options(others) && std::ranges::max(position.squares) <= others["path"];
    return fits ? std::optional(position) : std::nullopt;
  }

  static constexpr Shells shells() { return Shells::four(); }
  bool is_dead(const Position& position) const;
  static Places places(const Position& position);
  ExpectedScores expected_scores(const Position& position) const;

  /// The size that P, C or S names, in either case. A table avoids an unpredictable branch.
  static constexpr int size_named(char letter) { return size_by_letter[letter & 31]; }

  static Written read_move(std::string_view token) {
    Written written{size_named(token[0]), 0, false, false, {}};
    // Most moves are a letter and a square. A branch on one digit or two would be unpredictable, so
    // arithmetic covers both.
    if (token.size() <= 3 && is_digit(token[1])) {
      written.square =
          10 * (token[1] - '0') * static_cast<int>(token.size() - 2) + token.back() - '0';
      return written;
    }
    for (size_t i = 1; i < token.size(); ++i) {
      const char c = token[i];
      if (is_digit(c)) {
        written.square = 10 * written.square + (c - '0');
      } else if (c == '=') {
        while (!is_letter(token[i])) ++i;
        written.stack = token.substr(i);
        break;
      } else {
        if (c != ' ' && is_digit(token[i - 1])) written.origin = std::exchange(written.square, 0);
        if (lower_letter(c) == 'e') written.square = end_square;
        written.says_lower |= c == '^';
        written.says_capture |= is_capture_sign(c);
      }
    }
    return written;
  }

  std::string explain(const Position& position, const Written& written, Code code) const;
  void write_move(std::string& out, const Position& position, Move move) const;
  MoveParts parts(const Position& position, Move move) const;
  Checked<Position> read_position(std::string_view text) const;
  static void write_position(PositionText& out, const Position& position);

  Layout layout() const;
  static std::vector<PlacedPiece> pieces(const Position& position);

  static const Phrasebook& phrasebook(Move move);
  std::vector<Reason> reasons(const Position& position, std::span<const Action> played,
                              std::span<const Action> better) const;
  std::vector<Runner> runners(const Position& position, int seat,
                              std::span<const Action> play) const;
  static bool has_runner(const Position& position, int /*seat*/, int id) {
    return position.squares[id] != start_square;
  }

  /// The throw settles the distance, so a move is numbered by its piece's size alone. The moves
  /// under the Rule of 8 come second.
  static constexpr int move_id_count() { return 2 * sizes; }
  static int move_id(const Position& position, Move move) {
    return size_of(move.piece) +
           (is_rule_of_eight(move, position.turn.pool.smallest()) ? sizes : 0);
  }

  /// Each piece has a row of features, with the mover's pieces first. A row marks the piece's place
  /// as a step of the mover's, and ends by saying whether it is on top of the rival of equal size.
  int feature_count() const { return piece_count * (end_step() + 2); }
  void write_features(std::span<float> out, const Position& position) const;

  /// Returns a name such as "LP".
  static std::string_view short_name(int piece) {
    static constexpr std::array names{"LP", "DP", "LC", "DC", "LS", "DS"};
    return {names[piece], 2};
  }

  /// Writes a stack from the bottom up, as in "LP/DS".
  static void write_stack(PositionText& out, const Position& position, Pieces stack);

  /// Returns "Prince", "Commander" or "Soldier".
  static std::string_view size_name(int piece) {
    static constexpr std::array names{translatable("Prince"), translatable("Commander"),
                                      translatable("Soldier")};
    return names[size_of(piece)];
  }

  /// Returns a name such as "Light's Prince", in the chosen language.
  static std::string piece_name(int piece);

  /// Returns a number such as "7", or "Start" or "End".
  static std::string square_name(int square);

 private:
  static constexpr auto size_by_letter = [] {
    std::array<uint8_t, 32> table{};
    table['C' % 32] = 1;
    table['S' % 32] = 2;
    return table;
  }();

  static void lift(Position& position, int piece) {
    position.squares[piece] = start_square;
    position.on_twin &= ~(only(piece) | only(twin_of(piece)));
  }

  void add_moves(const Position& position, int seat, int thrown, ActionList& list) const;
  bool lands_as(const Position& position, Move move, std::string_view stack) const;
  PositionText stack_after(const Position& position, Move move) const;

  int path_;
  int offset_;
  bool top_entry_;
};

}  // namespace kavade
