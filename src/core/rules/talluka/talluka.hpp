// The rules of Talluka as a Game, on bitboards. The game calls its tiles "ideas", and so do the
// messages.

#pragma once

#include <bit>

#include "rules/game.hpp"
#include "rules/squares.hpp"
#include "rules/talluka/lines.hpp"

namespace kavade::grammar::talluka {
struct move;
struct position;
}  // namespace kavade::grammar::talluka

namespace kavade {

/// Talluka: push ideas along rows and columns to make exactly four.
///
/// A Move is the pusher's square and the next one.
class Talluka {
 public:
  static constexpr std::array options{OptionInfo{"rim", {"open", "closed"}}};
  static constexpr std::array<std::string_view, 7> other_names{"Taluka", "तल्लुका", "ताल्लुका", "तालुका",
                                                               "ತಲ್ಲುಕಾ", "ತಲ್ಲುಕ", "ತಾಲ್ಲುಕಾ"};
  static constexpr GameInfo info{
      .id = "talluka",
      .name = translatable("Talluka"),
      .other_names = other_names,
      .options = options,
      .colours = {translatable("Green"), translatable("Brown")},
      .has_throws = false,
      .move_examples = "c7-c6",
      .position_example =
          "......../.Gg..gB./.bg..bb./...gb.../...bg.../.bb..gb./.Bg..gG./........ 1",
      .layout_hint = translatable("the starting layout is our default, as the record gives none; "
                                  "for another add a Setup tag"),
  };
  using MoveRule = grammar::talluka::move;
  using PositionRule = grammar::talluka::position;
  static constexpr size_t max_actions = 32;  ///< Two ends to each of sixteen lines.
  using Written = SquareMove;

  using Squares = talluka::Squares;
  static constexpr int size = talluka::size;
  static constexpr int tiles_each = 10;
  static constexpr Squares first_rank = 0xFF;
  static constexpr Squares first_file = 0x0101010101010101;
  static constexpr Squares last_file = first_file << 7U;
  static constexpr Squares rim = first_rank | first_rank << 56U | first_file | last_file;

  struct Position {
    Turn turn{};
    std::array<Squares, 2> tiles{};
    Squares fixed = 0;

    Squares occupied() const { return tiles[0] | tiles[1]; }
    bool operator==(const Position&) const = default;
  };

  /// What lies along the line of a push.
  struct Push {
    Squares behind;  ///< The tiles between the pusher and its end of the line.
    Squares nearer;  ///< The tiles ahead that are nearer their end than the pusher is to its own.
    Squares chain;   ///< The pusher and the unbroken run ahead of it.
    Squares beyond;  ///< The square after the chain; none if that is off the board.
  };

  explicit Talluka(const Options& values) : rim_closed_(values.is("rim", "closed")) {}

  static constexpr int seats() { return 2; }
  static Position start() { return *read_position(info.position_example); }
  static constexpr Squares only(int square) { return Squares{1} << static_cast<unsigned>(square); }
  static constexpr int highest(Squares squares) { return 63 - std::countl_zero(squares); }

  static Push trace_push(const Position& position, Move move) {
    const talluka::PushLine& line = talluka::push_line_of(move);
    const Squares tiles = position.occupied();
    const Squares gaps = line.ahead & ~tiles;
    // Both directions are computed and one is masked out, to avoid an unpredictable branch.
    const Squares up_to_gap = gaps ^ (gaps - 1);
    const Squares down_to_gap = -only(highest(gaps | 1U));
    const Squares reach =
        line.ahead & ((up_to_gap & ~line.backward) | (down_to_gap & line.backward));
    return {tiles & line.behind, tiles & line.nearer, only(move.from) | (reach & tiles),
            reach & ~tiles};
  }

  /// `move.to` must be next to `move.from`.
  Code check(const Position& position, Move move) const {
    const int seat = position.turn.seat;
    if ((position.tiles[seat] & only(move.from)) == 0) {
      return (position.occupied() & only(move.from)) == 0 ? Code::empty_square
                                                          : Code::not_your_piece;
    }
    const Push push = trace_push(position, move);
    if (push.behind != 0) return Code::not_outermost;
    if (push.nearer != 0) return Code::not_nearer_end;
    if (push.chain == only(move.from)) return Code::nothing_to_push;
    if ((push.chain & position.fixed & position.tiles[1 - seat]) != 0) return Code::fixed_idea;
    if (push.beyond == 0) return Code::off_the_board;
    return rim_closed_ && (push.beyond & rim) != 0 ? Code::closed_rim : Code::none;
  }

  Code check(const Position& position, const Written& written, Move& move) const {
    if (!written.is_on_board(size)) return Code::no_such_square;
    const auto [from, to, is_placing, says_capture] = written;
    const int across = to.file - from.file;
    const int up = to.rank - from.rank;
    if (across * across + up * up != 1) return Code::not_a_push;
    move = make_move(from.index(size), to.index(size));
    const Code code = check(position, move);
    return code == Code::none && says_capture ? Code::false_capture : code;
  }

  static void play(Position& position, Move move) {
    assert((position.tiles[position.turn.seat] & only(move.from)) != 0);
    const Squares chain = trace_push(position, move).chain;
    for (Squares* set : {&position.tiles[0], &position.tiles[1], &position.fixed})
      *set = (*set & ~chain) | std::rotl(*set & chain, move.to - move.from);
    pass(position);
    using BothSides = Squares __attribute__((vector_size(2 * sizeof(Squares))));
    const BothSides made = fours(BothSides{position.tiles[0], position.tiles[1]});
    position.turn.ended = (made[0] | made[1]) != 0;
  }

  static void pass(Position& position) { position.turn.hand_to(1 - position.turn.seat, 0); }

  /// Returns the lowest square of each run of exactly four, in one bitboard or a vector of them.
  template <class Sets>
  static Sets fours(Sets tiles) {
    const Sets pairs = tiles & (tiles >> 1U) & ~last_file;
    const Sets across = pairs & (pairs >> 1U) & (pairs >> 2U) & ~(pairs << 1U) & ~(pairs >> 3U);
    const Sets stacked = tiles & (tiles >> 8U);
    return across | (stacked & (stacked >> 16U) & ~(tiles << 8U) & ~(tiles >> 32U));
  }

  /// Calls `stop(move)` for each legal push until it returns true. Returns whether it did.
  template <class Stop>
  bool find_push(const Position& position, Stop stop) const {
    const Squares own = position.tiles[position.turn.seat];
    const Squares all = position.occupied();
    // Only a tile with another just ahead, and none just behind, can push, so only those are
    // checked.
    const auto offer = [&](Squares ahead, Squares behind, int step) {
      for (Squares pushers = own & ahead & ~behind; pushers != 0; pushers &= pushers - 1) {
        const int from = std::countr_zero(pushers);
        const Move move = make_move(from, from + step);
        if (check(position, move) == Code::none && stop(move)) return true;
      }
      return false;
    };
    const Squares east = (all >> 1U) & ~last_file;
    const Squares west = (all << 1U) & ~first_file;
    return offer(east, west, 1) || offer(west, east, -1) || offer(all >> 8U, all << 8U, size) ||
           offer(all << 8U, all >> 8U, -size);
  }

  void add_moves(const Position& position, ActionList& list) const;
  bool can_move(const Position& position) const;
  bool is_dead(const Position& position) const;
  static Places places(const Position& position);
  static ExpectedScores expected_scores(const Position& position);

  static uint64_t key(const Position& position) {
    return split_mix(position.tiles[0], 1) ^ split_mix(position.tiles[1], 2) ^
           split_mix(position.fixed, 3 + position.turn.seat);
  }

  static Written read_move(std::string_view token) { return SquareMove::read(token); }
  static std::string explain(const Position& position, const Written& written, Code code);
  static void write_move(std::string& out, const Position& position, Move move);
  static MoveParts parts(const Position& position, Move move);
  static Checked<Position> read_position(std::string_view text);
  static void write_position(PositionText& out, const Position& position);
  static char letter_at(const Position& position, int square);

  static Layout layout();
  static std::vector<PlacedPiece> pieces(const Position& position);
  static std::vector<std::string> winning_squares(const Position& position);

  static const Phrasebook& phrasebook(Move move);
  std::vector<Reason> reasons(const Position& position, std::span<const Action> played,
                              std::span<const Action> better) const;

  /// A push is numbered by the pusher's square, and then by its way: up, right, down or left.
  static constexpr int move_id_count() { return talluka::push_lines.size(); }
  static int move_id(const Position& /*position*/, Move move) {
    return static_cast<int>(talluka::push_index(move.from, move.to - move.from));
  }

  /// The features are three planes: the mover's tiles, the rival's, and the fixed ones of both.
  static constexpr int feature_count() { return 3 * size * size; }
  static void write_features(std::span<float> out, const Position& position) {
    const int seat = position.turn.seat;
    for (const Squares plane : {position.tiles[seat], position.tiles[1 - seat], position.fixed}) {
      mark_squares(out, plane);
      out = out.subspan(size_t{size} * size);
    }
  }

 private:
  bool rim_closed_;
};

}  // namespace kavade
