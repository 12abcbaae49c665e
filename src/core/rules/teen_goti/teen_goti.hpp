// The rules of Teen Goti, a three men's morris, as a Game on nine-bit bitboards.

#pragma once

#include <bit>

#include "rules/game.hpp"
#include "rules/squares.hpp"

namespace kavade::grammar::teen_goti {
struct move;
struct position;
}  // namespace kavade::grammar::teen_goti

namespace kavade {

/// Teen Goti: three in a line, placed and then moved.
///
/// A point is a Square's index, and a set of points is a bit mask. A placing comes from `hand`.
class TeenGoti {
 public:
  static constexpr std::array options{OptionInfo{"centre", {"open", "barred"}}};
  static constexpr std::array<std::string_view, 9> other_names{
      "Tin Guti", "Teen Guti", "Tin Goti", "Teen Gotti", "तीन गोटी",
      "तीन गुटी",  "ತೀನ್ ಗೋಟಿ",   "ತೀನ್ ಗೋಟೀ", "ತೀನ ಗೋಟಿ"};
  static constexpr GameInfo info{
      .id = "teen-goti",
      .name = translatable("Teen Goti"),
      .other_names = other_names,
      .options = options,
      .colours = {translatable("Green"), translatable("Red")},
      .has_throws = false,
      .is_small = true,
      .move_examples = translatable("b2 or a1-a2"),
      .position_example = "..r/.g./... 1",
  };
  static constexpr size_t max_actions = 24;  ///< Three tokens, with eight neighbours at most.
  using MoveRule = grammar::teen_goti::move;
  using PositionRule = grammar::teen_goti::position;
  using Written = SquareMove;

  using Points = unsigned;
  static constexpr int size = 3;
  static constexpr int point_count = size * size;
  static constexpr int centre = 4;
  static constexpr int hand = point_count;
  static constexpr int tokens_each = 3;
  static constexpr std::array<std::array<int, 3>, 8> lines{
      {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

  struct Position {
    Turn turn{};
    std::array<Points, 2> tokens{};

    Points occupied() const { return tokens[0] | tokens[1]; }
    int in_hand(int seat) const { return tokens_each - std::popcount(tokens[seat]); }
    bool operator==(const Position&) const = default;
  };

  explicit TeenGoti(const Options& values) : centre_barred_(values.is("centre", "barred")) {}

  static constexpr int seats() { return 2; }
  static Position start() { return {}; }
  static constexpr Points only(int point) { return 1U << static_cast<unsigned>(point); }

  static bool is_line(Points points) { return line_table[points]; }
  static Points neighbours(int point) { return neighbour_table[point]; }

  Code check(const Position& position, Move move) const {
    const Points own = position.tokens[position.turn.seat];
    const Points two_fewer = own & (own - 1) & ((own & (own - 1)) - 1);
    const bool all_placed = two_fewer != 0;
    if (move.from == hand) {
      if (all_placed) return Code::all_placed;
      if (centre_barred_ && move.to == centre && position.occupied() == 0)
        return Code::centre_barred;
    } else {
      if (!all_placed) return Code::must_place;
      if ((position.occupied() & only(move.from)) == 0) return Code::empty_square;
      if ((own & only(move.from)) == 0) return Code::not_your_piece;
      if ((neighbours(move.from) & only(move.to)) == 0) return Code::not_adjacent;
    }
    return (position.occupied() & only(move.to)) == 0 ? Code::none : Code::occupied_point;
  }

  Code check(const Position& position, const Written& written, Move& move) const {
    if (!written.is_on_board(size)) return Code::no_such_square;
    move = make_move(written.is_placing ? hand : written.from.index(size), written.to.index(size));
    const Code code = check(position, move);
    return code == Code::none && written.says_capture ? Code::false_capture : code;
  }

  static void play(Position& position, Move move) {
    assert(move.to < point_count && (position.occupied() & only(move.to)) == 0);
    Points& own = position.tokens[position.turn.seat];
    own = (own & ~only(move.from)) | only(move.to);
    pass(position);
    position.turn.ended = is_line(own);
  }

  static void pass(Position& position) { position.turn.hand_to(1 - position.turn.seat, 0); }

  void add_moves(const Position& position, ActionList& list) const;

  /// No position is dead: to shut in three tokens, the other three would have to stand in a line,
  /// which has already won.
  static bool is_dead(const Position& /*position*/) { return false; }
  static Places places(const Position& position);
  ExpectedScores expected_scores(const Position& position) const;

  static uint64_t key(const Position& position) {
    return (position.tokens[0] * only(point_count) + position.tokens[1]) * 2 + position.turn.seat;
  }

  static Written read_move(std::string_view token) { return SquareMove::read(token); }
  static std::string explain(const Position& position, const Written& written, Code code);
  static void write_move(std::string& out, const Position& position, Move move);
  static MoveParts parts(const Position& position, Move move);
  static Checked<Position> read_position(std::string_view text);
  static void write_position(PositionText& out, const Position& position);

  static Layout layout();
  static std::vector<PlacedPiece> pieces(const Position& position);
  static std::vector<std::string> winning_squares(const Position& position);

  static const Phrasebook& phrasebook(Move move);
  std::vector<Reason> reasons(const Position& position, std::span<const Action> played,
                              std::span<const Action> better) const;

  /// A placing is numbered by its point, and the steps follow, by their two points.
  static constexpr int move_id_count() { return point_count + point_count * point_count; }
  static int move_id(const Position& /*position*/, Move move) {
    return move.from == hand ? move.to : point_count + point_count * move.from + move.to;
  }

  /// The features are two planes: the mover's tokens, and the rival's.
  static constexpr int feature_count() { return 2 * point_count; }
  static void write_features(std::span<float> out, const Position& position) {
    mark_squares(out, position.tokens[position.turn.seat]);
    mark_squares(out.subspan(point_count), position.tokens[1 - position.turn.seat]);
  }

 private:
  static std::string token_name(int seat) { return seat == 0 ? "g" : "r"; }

  static constexpr auto line_table = [] {
    std::array<bool, 1U << point_count> table{};
    for (const auto& [a, b, c] : lines) table[(1U << a) | (1U << b) | (1U << c)] = true;
    return table;
  }();

  static constexpr auto neighbour_table = [] {
    std::array<Points, point_count> table{};
    for (const auto& [a, middle, c] : lines) {
      table[middle] |= (1U << a) | (1U << c);
      table[a] |= 1U << middle;
      table[c] |= 1U << middle;
    }
    return table;
  }();

  bool centre_barred_;
};

}  // namespace kavade
