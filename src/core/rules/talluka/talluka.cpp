#include "rules/talluka/talluka.hpp"

#include "rules/turn_text.hpp"

namespace kavade {
namespace {

/// Scores the windows of four squares that begin at `starts` and go by `step`: 1 for two or more of
/// these tiles, and 5 more for three.
int line_score_along(Talluka::Squares tiles, unsigned step, Talluka::Squares starts) {
  const Talluka::Squares a = tiles;
  const Talluka::Squares b = tiles >> step;
  const Talluka::Squares c = tiles >> (2 * step);
  const Talluka::Squares d = tiles >> (3 * step);
  const Talluka::Squares three = (a & b & (c | d)) | (c & d & (a | b));
  const Talluka::Squares two = (a & b) | (c & d) | ((a | b) & (c | d));
  return 5 * std::popcount(three & starts) + std::popcount(two & starts);
}

int line_score(Talluka::Squares tiles) {
  constexpr Talluka::Squares first_five_files = Talluka::first_file * 0x1F;
  constexpr Talluka::Squares first_five_ranks = ~Talluka::Squares{0} >> 24U;
  return line_score_along(tiles, 1, first_five_files) +
         line_score_along(tiles, 8, first_five_ranks);
}

}  // namespace

void Talluka::add_moves(const Position& position, ActionList& list) const {
  find_push(position, [&](Move move) {
    list.add(Action::moving(move));
    return false;
  });
}

bool Talluka::can_move(const Position& position) const {
  return find_push(position, [](Move /*move*/) { return true; });
}

bool Talluka::is_dead(const Position& position) const {
  Position passed = position;
  pass(passed);
  return !can_move(position) && !can_move(passed);
}

Places Talluka::places(const Position& position) {
  // The seat to play is the opponent of whoever pushed, and so wins a double four.
  for (const int seat : {static_cast<int>(position.turn.seat), 1 - position.turn.seat}) {
    if (fours(position.tiles[seat]) != 0) return Places::won_by(seat);
  }
  return {};
}

ExpectedScores Talluka::expected_scores(const Position& position) {
  constexpr double decisive_lead = 60;
  return scores_for_lead((line_score(position.tiles[0]) - line_score(position.tiles[1])) /
                         decisive_lead);
}

Layout Talluka::layout() {
  Layout layout = Layout::grid(size, Cell::Kind::square, Layout::Piling::alone);
  for (int square = 0; square < size * size; ++square) {
    if ((rim & only(square)) != 0) layout.cells[square].kind = Cell::Kind::rim;
  }
  return layout;
}

std::vector<PlacedPiece> Talluka::pieces(const Position& position) {
  std::vector<PlacedPiece> placed;
  for (Squares left = position.occupied(); left != 0; left &= left - 1) {
    const int square = std::countr_zero(left);
    const char letter = letter_at(position, square);
    placed.push_back({.cell = Square::at(square, size).text(),
                      .seat = (position.tiles[0] & only(square)) != 0 ? 0 : 1,
                      .letter = letter,
                      .fixed = (position.fixed & only(square)) != 0,
                      .name = {letter}});
  }
  return placed;
}

std::vector<std::string> Talluka::winning_squares(const Position& position) {
  std::vector<std::string> squares;
  const auto winner = places(position).winner(seats());
  if (!winner) return squares;
  const Squares tiles = position.tiles[*winner];
  // A row or a column by itself can hold a four in only its own direction.
  for (int line = 0; line < size; ++line) {
    for (const int step : {1, size}) {
      const Squares mask = step == 1 ? first_rank << static_cast<unsigned>(size * line)
                                     : first_file << static_cast<unsigned>(line);
      const Squares start = fours(tiles & mask);
      for (int tile = 0; start != 0 && tile < 4; ++tile)
        squares.push_back(Square::at(std::countr_zero(start) + tile * step, size).text());
    }
  }
  return squares;
}

char Talluka::letter_at(const Position& position, int square) {
  const auto bit = [&](Squares set) { return (set >> static_cast<unsigned>(square)) & 1U; };
  return ".gb..GB"[bit(position.tiles[0]) + 2 * bit(position.tiles[1]) + 4 * bit(position.fixed)];
}

void Talluka::write_move(std::string& out, const Position& /*position*/, Move move) {
  Square::at(move.from, size).write(out);
  out += '-';
  Square::at(move.to, size).write(out);
}

MoveParts Talluka::parts(const Position& position, Move move) {
  return {std::string(1, letter_at(position, move.from)), Square::at(move.from, size).text(),
          Square::at(move.to, size).text()};
}

Checked<Talluka::Position> Talluka::read_position(std::string_view text) {
  Position position;
  auto mover = read_seat(text.back(), seats());
  if (!mover) return mover.refusal();
  position.turn.hand_to(*mover, 0);
  for (int square = 0; square < size * size; ++square) {
    const char letter = letter_in_rows(text, size, square);
    if (letter == '.') continue;
    position.tiles[to_lower(letter) == 'g' ? 0 : 1] |= only(square);
    if (letter != to_lower(letter)) position.fixed |= only(square);
  }
  for (int seat = 0; seat < seats(); ++seat) {
    if (std::popcount(position.tiles[seat]) > tiles_each) {
      // Translators: Talluka's tiles are called ideas.
      return impossible_position(
          tr("{seat} has more than ten ideas", {{"seat", info.seat_name(seat)}}));
    }
  }
  position.turn.ended = places(position).count() > 0;
  return position;
}

void Talluka::write_position(PositionText& out, const Position& position) {
  std::array<char, size_t{size} * size> letters;
  letters.fill('.');
  for (Squares left = position.occupied(); left != 0; left &= left - 1)
    letters[std::countr_zero(left)] = letter_at(position, std::countr_zero(left));
  write_rows(out, size, [&](int square) { return letters[square]; });
  write_seat(out, position.turn);
}

std::string Talluka::explain(const Position& position, const Written& written, Code code) {
  const int seat = position.turn.seat;
  const std::string mover = info.seat_name(seat);
  const std::string rival = info.seat_name(1 - seat);
  const std::string from = written.from.text();
  const std::string to = written.to.text();
  switch (code) {
    case Code::no_such_square: return written.explain_off_board(size);
    case Code::not_a_push:
      return tr("a push goes one square along a row or column, and {to} is not next to {from}",
                {{"to", to}, {"from", from}});
    case Code::empty_square:
      return tr("{seat} has no idea on {square}: it is empty", {{"seat", mover}, {"square", from}});
    case Code::not_your_piece:
      return tr("the idea on {square} is {owner}'s, and it is {seat}'s turn",
                {{"square", from}, {"owner", rival}, {"seat", mover}});
    case Code::false_capture:
      return tr("x marks a capture, and {game} has none", {{"game", info.shown_name()}});
    default: break;
  }
  const Move move = make_move(written.from.index(size), written.to.index(size));
  const Push push = trace_push(position, move);
  const auto first_of = [](Squares set) { return Square::at(std::countr_zero(set), size).text(); };
  const bool is_row = written.from.rank == written.to.rank;
  switch (code) {
    case Code::not_outermost:
      return tr(is_row ? translatable("only the outermost idea of a row pushes, away from its end, "
                                      "and {from} has {square} behind it")
                       : translatable("only the outermost idea of a column pushes, away from its "
                                      "end, and {from} has {square} behind it"),
                {{"from", from}, {"square", first_of(push.behind)}});
    case Code::not_nearer_end: {
      const int step = move.to - move.from;
      const int farthest = step > 0 ? highest(push.nearer) : std::countr_zero(push.nearer);
      const int own_gap = std::popcount(talluka::push_line_of(move).behind);
      const int far_gap = size - 1 - own_gap - (farthest - move.from) / step;
      const std::string far_end = first_of(only(farthest));
      if (is_row) {
        return trn(
            "only the nearer end of a row pushes: {from} is {count} square from its end, and "
            "{square} is {gap} from the other",
            "only the nearer end of a row pushes: {from} is {count} squares from its end, and "
            "{square} is {gap} from the other",
            own_gap, {{"from", from}, {"square", far_end}, {"gap", far_gap}});
      }
      return trn(
          "only the nearer end of a column pushes: {from} is {count} square from its end, and "
          "{square} is {gap} from the other",
          "only the nearer end of a column pushes: {from} is {count} squares from its end, and "
          "{square} is {gap} from the other",
          own_gap, {{"from", from}, {"square", far_end}, {"gap", far_gap}});
    }
    case Code::nothing_to_push:
      return tr("the idea on {from} has nothing to push: {to} is empty",
                {{"from", from}, {"to", to}});
    case Code::fixed_idea:
      return tr("the chain holds {rival}'s fixed idea on {square}, which {seat} may not push",
                {{"rival", rival},
                 {"square", first_of(push.chain & position.fixed & position.tiles[1 - seat])},
                 {"seat", mover}});
    case Code::off_the_board:
      return tr("the chain ahead of {from} reaches the edge, and no idea may leave the board",
                {{"from", from}});
    default:
      return tr("with rim=closed no push may fill {square}, which is outside the central 6x6",
                {{"square", first_of(push.beyond)}});
  }
}

}  // namespace kavade
