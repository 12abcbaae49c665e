#include "analysis/situations.hpp"

#include <algorithm>

namespace kavade {
namespace {

template <class... Numbers>
uint64_t hash_of(Numbers... numbers) {
  uint64_t hash = 0;
  ((hash = split_mix(hash, static_cast<uint64_t>(numbers) + 1)), ...);
  return hash;
}

/// A move's text without its squares, which leaves the signs that say what sort of move it is.
uint64_t signs_in(std::string_view text) {
  uint64_t signs = 0;
  for (const char c : text) {
    if (!is_digit(c) && (c < 'a' || c > 'z')) signs = hash_of(signs, c);
  }
  return signs;
}

std::string without_claims(std::string text) {
  text.resize(std::min(text.find('='), text.size()));
  std::ranges::replace(text, 'x', '-');
  return text;
}

void remove_repeats(std::vector<uint64_t>& hashes) {
  std::ranges::sort(hashes);
  hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
}

}  // namespace

/// The pieces on a cell, as the mover sees them.
struct SituationFinder::Occupants {
  uint64_t exactly = 0;
  unsigned sorts = 0;  ///< A bit for each sort: own or a rival's, and plain, fixed or a pair.
  int count = 0;

  void add(const PlacedPiece& piece, int mover, bool order_matters) {
    const unsigned sort =
        (piece.seat == mover ? 1U : 0U) | (piece.fixed ? 2U : 0U) | (piece.is_pair ? 4U : 0U);
    ++count;
    if (order_matters) {
      exactly = hash_of(exactly, sort, piece.size);
    } else {
      // No rule tells two pieces of a sort from three.
      exactly |= uint64_t{1} << (2 * sort + ((sorts >> sort) & 1U));
    }
    sorts |= 1U << sort;
  }
};

/// Finds the situations of one position.
class SituationFinder::Survey {
 public:
  Survey(SituationFinder& finder, const State& state)
      : finder_(finder),
        layout_(finder.layout_),
        state_(state),
        seat_(state.seat()),
        pieces_(state.pieces()),
        throws_(state.turn().pool.values()),
        on_(layout_.cells.size()) {
    throws_.erase(std::unique(throws_.begin(), throws_.end()), throws_.end());
    for (const PlacedPiece& piece : pieces_) {
      if (piece.seat == seat_ || cell(cell_named(piece.cell)).kind != Cell::Kind::tray)
        on_[cell_named(piece.cell)].add(piece, seat_, layout_.piling == Layout::Piling::stacked);
    }
  }

  Situations run() {
    const ActionList actions = state_.actions();
    for (const Action action : actions) {
      if (action.is_move()) add_legal_move(action);
    }
    std::vector<uint64_t> seen;
    for (const PlacedPiece& piece : pieces_) {
      if (piece.seat != seat_) continue;
      const uint64_t key = key_of(piece);
      if (std::ranges::count(seen, key) > 0) continue;
      seen.push_back(key);
      add_piece(piece);
    }
    add_whole_position(actions);
    remove_repeats(found_.kinds);
    remove_repeats(found_.details);
    return std::move(found_);
  }

 private:
  /// This keeps hashes of different things apart.
  enum class Aspect : uint8_t {
    leaving,
    landing,
    spending,
    way,
    origin,
    target,
    crowding,
    route,
    ending,
    standing,
    overshooting,
    choice,
    passing,
    places
  };

  template <class... Numbers>
  void kind(Aspect aspect, Numbers... numbers) {
    found_.kinds.push_back(hash_of(aspect, numbers...));
  }
  template <class... Numbers>
  void detail(Aspect aspect, Numbers... numbers) {
    found_.details.push_back(hash_of(aspect, numbers...));
  }

  const Cell& cell(size_t index) const { return layout_.cells[index]; }
  size_t cell_named(const std::string& name) const {
    // A layout may have no tray for the hand, so the finder has added a spare one at the end.
    const auto found = finder_.cell_named_[seat_].find(name);
    return found == finder_.cell_named_[seat_].end() ? layout_.cells.size() - 1 : found->second;
  }
  uint64_t key_of(const PlacedPiece& piece) const {
    return hash_of(seat_, cell_named(piece.cell), piece.size);
  }
  bool is_goal(size_t index) const {
    return !layout_.tracks.empty() && layout_.tracks[seat_].back() == index;
  }
  uint64_t sort_of(size_t index) const { return hash_of(cell(index).kind, is_goal(index)); }

  void add_legal_move(Action action) {
    const MoveParts parts = state_.parts(action.move);
    const StatePtr after = state_.after(action);
    const KnownMove move{without_claims(state_.action_text(action)), cell_named(parts.from),
                         cell_named(parts.to), throw_spent(state_, *after)};
    add_move(move, Code::none);
    const uint64_t signs = signs_in(move.text);
    kind(Aspect::ending, signs, after->is_over(), after->places().finished.includes(seat_),
         std::min<size_t>(parts.captured.size(), 2));
    legal_signs_ |= uint64_t{1} << (hash_of(signs, parts.captured.empty()) % 64);
    legal_texts_.push_back(move.text);

    const auto mover = std::ranges::find_if(pieces_, [&](const PlacedPiece& piece) {
      return piece.seat == seat_ && piece.cell == parts.from && piece.name == parts.piece;
    });
    if (mover == pieces_.end() || (move.thrown == 0 && !throws_.empty())) return;
    std::vector<KnownMove>& known = finder_.known_moves_[key_of(*mover)];
    if (std::ranges::count(known, move.text, &KnownMove::text) == 0) known.push_back(move);
  }

  void add_piece(const PlacedPiece& piece) {
    const size_t from = cell_named(piece.cell);
    for (const int thrown : throws_) {
      kind(Aspect::standing, sort_of(from), on_[from].exactly,
           thrown == state_.shells().values().back());
      detail(Aspect::standing, from, on_[from].sorts, on_[from].count > 1, thrown);
    }
    for (const KnownMove& move : finder_.known_moves_[key_of(piece)]) {
      const bool has_throw = throws_.empty() || state_.turn().pool.holds(move.thrown);
      const bool overshoots = !has_throw && is_goal(move.to) && throws_.back() > move.thrown;
      if ((!has_throw && !overshoots) || std::ranges::count(legal_texts_, move.text) > 0) continue;
      const Code code = state_.check_action(move.text).code;
      refusals_ |= uint64_t{1} << (static_cast<unsigned>(code) % 64);
      if (overshoots) {
        kind(Aspect::overshooting, code, signs_in(move.text), move.thrown);
      } else {
        add_move(move, code);
      }
    }
  }

  void add_move(const KnownMove& move, Code verdict) {
    const uint64_t what = hash_of(verdict, signs_in(move.text));
    const Occupants& left = on_[move.from];
    const Occupants& met = on_[move.to];
    kind(Aspect::leaving, what, sort_of(move.from), left.sorts, std::min(left.count, 3),
         is_goal(move.to));
    kind(Aspect::spending, what, move.thrown, is_goal(move.to));
    detail(Aspect::route, what, seat_, move.from, move.to);
    if (layout_.tracks.empty()) {
      add_line(move, what);
    } else {
      add_track(move, what);
    }
    if (verdict != Code::none) {
      kind(Aspect::landing, verdict, sort_of(move.to), met.sorts);
      return;
    }
    kind(Aspect::landing, what, sort_of(move.to), met.exactly);
    kind(Aspect::origin, seat_, move.from);
    kind(Aspect::target, seat_, move.to);
    // Whether a square is safe shows only when something stands on it.
    kind(Aspect::target, move.to, (met.sorts & 1U) != 0, (met.sorts & 2U) != 0, 0);
  }

  /// In a race, this looks at each piece that a move jumps over.
  void add_track(const KnownMove& move, uint64_t what) {
    const std::vector<size_t>& track = layout_.tracks[seat_];
    const auto from = std::ranges::find(track, move.from);
    const auto to = std::ranges::find(track, move.to);
    kind(Aspect::way, what, from < to);
    for (auto step = from; from < to && ++step < to;)
      kind(Aspect::way, what, sort_of(*step), on_[*step].sorts, 0);
  }

  /// Off a track, this looks along the whole line on which a move lies.
  void add_line(const KnownMove& move, uint64_t what) {
    const Cell& from = cell(move.from);
    if (from.kind == Cell::Kind::tray) return;
    const double across = cell(move.to).x - from.x;
    const double down = cell(move.to).y - from.y;
    const auto& [ahead, behind] = finder_.line_through(move.from, move.to);
    const auto is_empty = [&](size_t index) { return on_[index].count == 0; };
    const auto room_at_end = [&](const std::vector<size_t>& cells) {
      return std::find_if_not(cells.rbegin(), cells.rend(), is_empty) - cells.rbegin();
    };
    const auto gap = std::ranges::find_if(ahead, is_empty);
    unsigned chain = 0;
    for (auto link = ahead.begin(); link != gap; ++link) chain |= on_[*link].sorts;
    kind(Aspect::way, what, chain);
    // A full line is very rare, and this leads a search for positions towards one.
    kind(Aspect::crowding, gap - ahead.begin(), std::ranges::count_if(ahead, is_empty),
         std::ranges::count_if(behind, is_empty));
    kind(Aspect::way, what, gap - ahead.begin(), gap == ahead.end() ? 0 : sort_of(*gap));
    kind(Aspect::way, what, std::clamp<ptrdiff_t>(room_at_end(ahead) - room_at_end(behind), -2, 2),
         std::all_of(gap, ahead.end(), is_empty), std::ranges::all_of(behind, is_empty));
    kind(Aspect::route, what, across > 0, across<0, down> 0, down < 0, sort_of(move.from));
  }

  void add_whole_position(const ActionList& actions) {
    const int in_hand = state_.turn().pool.size();
    const bool must_pass = actions[0].is_pass();
    // The number of moves also leads a search for positions towards a pass and towards a long list.
    kind(Aspect::choice, must_pass ? 0 : actions.size());
    kind(Aspect::choice, must_pass, std::min(in_hand, 4), in_hand > std::ssize(throws_));
    detail(Aspect::choice, legal_signs_);
    if (actions.size() == 1) kind(Aspect::passing, legal_signs_, must_pass ? refusals_ : 0);
    const Places places = state_.places();
    kind(Aspect::places, seat_, places.finished.count, places.left.count);
    detail(Aspect::places, seat_, fingerprint(state_.status_note({})));
  }

  SituationFinder& finder_;
  const Layout& layout_;
  const State& state_;
  int seat_;
  std::vector<PlacedPiece> pieces_;
  std::vector<int> throws_;  ///< Each value in the pool, once.
  std::vector<Occupants> on_;
  std::vector<std::string> legal_texts_;
  uint64_t legal_signs_ = 0;  ///< A bit for each sort of legal move.
  uint64_t refusals_ = 0;     ///< A bit for each code of a near miss.
  Situations found_;
};

SituationFinder::SituationFinder(const State& start) : layout_(start.layout()) {
  for (size_t index = 0; index < layout_.cells.size(); ++index) {
    const Cell& cell = layout_.cells[index];
    const bool is_tray = cell.kind == Cell::Kind::tray;
    for (int seat = 0; seat < start.seats(); ++seat) {
      if (!is_tray || cell.owner == seat) cell_named_[seat][cell.name] = index;
    }
  }
  layout_.cells.push_back({Cell::Kind::tray, "", 0, 0});
}

const SituationFinder::Line& SituationFinder::line_through(size_t from, size_t to) {
  const auto [known, is_new] = lines_.try_emplace(hash_of(from, to));
  if (!is_new) return known->second;
  const Cell& start = layout_.cells[from];
  const auto ray = [&](int sign) {
    std::vector<size_t> cells;
    for (int steps = sign;; steps += sign) {
      const auto found = std::ranges::find_if(layout_.cells, [&](const Cell& cell) {
        return cell.kind != Cell::Kind::tray &&
               cell.x == start.x + steps * (layout_.cells[to].x - start.x) &&
               cell.y == start.y + steps * (layout_.cells[to].y - start.y);
      });
      if (found == layout_.cells.end()) return cells;
      cells.push_back(static_cast<size_t>(found - layout_.cells.begin()));
    }
  };
  return known->second = {ray(1), ray(-1)};
}

Situations SituationFinder::situations_in(const State& state) {
  assert(state.turn().owed == 0 && !state.is_over());
  return Survey(*this, state).run();
}

int throw_spent(const State& before, const State& after) {
  const Pool& pool = before.turn().pool;
  if (pool.size() <= 1) return pool.empty() ? 0 : pool.smallest();
  if (after.turn().pool.size() != pool.size() - 1) return 0;
  const Shells shells = before.shells();
  for (const int value : shells.values()) {
    if (after.turn().pool.count(value) < pool.count(value)) return value;
  }
  return 0;
}

}  // namespace kavade
