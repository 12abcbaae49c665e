#include "rules/singhasan/singhasan.hpp"

#include <algorithm>

namespace kavade {

MaybeRefusal Singhasan::check_options(const Options& values) {
  const int path = values["path"];
  const int offset = values["offset"];
  if (offset < path) return std::nullopt;
  return Refusal{Code::bad_option_value,
                 tr("offset is less than path: from 0 to {most} here, not {offset}",
                    {{"most", path - 1}, {"offset", offset}})};
}

[[gnu::flatten]] void Singhasan::add_moves(const Position& position, int seat, int thrown,
                                           ActionList& list) const {
  for (int size = 0; size < sizes; ++size) {
    for_each_pseudo_legal_move(position, piece_of(size, seat), thrown, [&](Move move) {
      if (check(position, move, thrown) == Code::none) list.add(Action::moving(move));
    });
  }
}

bool Singhasan::is_dead(const Position& position) const {
  constexpr Shells four = shells();
  for (const int thrown : four.values()) {
    for (int seat = 0; seat < seats(); ++seat) {
      ActionList list;
      add_moves(position, seat, thrown, list);
      if (!list.empty()) return false;
    }
  }
  return true;
}

Places Singhasan::places(const Position& position) {
  for (int seat = 0; seat < seats(); ++seat) {
    if (has_won(position, seat)) return Places::won_by(seat);
  }
  return {};
}

/// Evaluates the position as a race, by the squares still to go.
ExpectedScores Singhasan::expected_scores(const Position& position) const {
  constexpr double exact_count_cost = 7;
  constexpr double kept_past_own_piece = 0.7;
  constexpr double kept_past_rival_piece = 0.8;
  constexpr double blocked_cost = 2;
  constexpr double throw_worth = 2;

  std::array<double, 2> to_go{};
  for (int piece = 0; piece < piece_count; ++piece) {
    const int seat = seat_of(piece);
    const int step = step_of(position, piece);
    if (step == end_step()) continue;
    // Progress counts for less while a bigger piece, of either side, has yet to pass.
    double progress = step;
    for (int bigger = 0; size_of(bigger) < size_of(piece); ++bigger) {
      if (step_of(position, bigger) > step_of(position.squares[piece], seat_of(bigger))) continue;
      progress *= seat_of(bigger) == seat ? kept_past_own_piece : kept_past_rival_piece;
    }
    to_go[seat] += path_ - progress + exact_count_cost;
    const bool blocked = step > 0 && above(position, stack_of(position, piece), piece) != 0;
    if (blocked) to_go[seat] += blocked_cost;
  }
  const double spread = 2.6 * std::sqrt(to_go[0] + to_go[1]);
  to_go[position.turn.seat] -= throw_worth;
  return scores_for_lead((to_go[1] - to_go[0]) / spread);
}

/// The loop runs anticlockwise round a rectangle from its bottom left. An odd path leaves a gap.
Layout Singhasan::layout() const {
  const int half_way = (path_ + 1) / 2;
  const int rows = std::max(3, (half_way + 2) * 3 / 7);
  const int columns = half_way + 2 - rows;
  Layout layout{columns, rows, Layout::Piling::stacked, false};
  for (int index = 0; index < path_; ++index) {
    const int along = index % half_way;
    const double x = std::min(along, columns - 1);
    const double y = rows - 1 - (along - x);
    const bool returning = index >= half_way;
    layout.cells.push_back({Cell::Kind::square, square_name(index + 1),
                            returning ? columns - 1 - x : x, returning ? rows - 1 - y : y});
  }
  const bool trays_fit_inside = rows >= 5;
  // Start is the wider tray, since each piece on it must be large enough to tap.
  const double room = std::min(5.4, columns - (trays_fit_inside ? 2.6 : 0.3));
  const double start_width = 0.64 * room;
  const double left = (columns - room - 0.2) / 2;
  for (int seat = seats() - 1; seat >= 0; --seat) {
    layout.cells[square_of(1, seat) - 1].owner = seat;
    const double y = trays_fit_inside ? rows / 2.0 + 0.15 - 1.3 * seat : rows + 0.25 + 1.2 * seat;
    layout.cells.push_back({Cell::Kind::tray, "Start", left, y, seat, start_width});
    layout.cells.push_back(
        {Cell::Kind::tray, "End", left + start_width + 0.2, y, seat, room - start_width});
  }
  for (int seat = 0; seat < seats(); ++seat) {
    std::vector<size_t>& track = layout.tracks.emplace_back();
    for (int step = 1; step <= path_; ++step) track.push_back(square_of(step, seat) - 1);
  }
  return layout;
}

std::vector<PlacedPiece> Singhasan::pieces(const Position& position) {
  std::vector<PlacedPiece> placed;
  for (int size = 0; size < sizes; ++size) {
    const int lower = (position.on_twin & only(piece_of(size, 0))) != 0 ? 1 : 0;
    for (const int seat : {lower, 1 - lower}) {
      const int piece = piece_of(size, seat);
      placed.push_back({.cell = square_name(position.squares[piece]),
                        .seat = seat,
                        .letter = "PCS"[size],
                        .size = size,
                        .name = std::string(short_name(piece))});
    }
  }
  return placed;
}

void Singhasan::write_features(std::span<float> out, const Position& position) const {
  const int mover = position.turn.seat;
  for (const int seat : {mover, 1 - mover}) {
    for (int size = 0; size < sizes; ++size) {
      const int piece = piece_of(size, seat);
      out[step_of(position.squares[piece], mover)] = 1;
      out[end_step() + 1] = (position.on_twin & only(piece)) != 0 ? 1 : 0;
      out = out.subspan(end_step() + 2);
    }
  }
}

}  // namespace kavade
