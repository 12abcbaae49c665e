#include <fmt/format.h>

#include "rules/singhasan/singhasan.hpp"

namespace kavade {

MaybeRefusal Singhasan::check_options(const Options& values) {
  const int path = values[0];
  const int offset = values[1];
  if (offset < path) return std::nullopt;
  return Refusal{
      Code::bad_option_value,
      fmt::format("offset is less than path: from 0 to {} here, not {}", path - 1, offset)};
}

[[gnu::flatten]] void Singhasan::add_moves(const Position& position, int seat, int thrown,
                                           ActionList& list) const {
  for (int size = 0; size < sizes; ++size) {
    for_each_try(position, piece_of(size, seat), thrown, [&](Move move) {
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

}  // namespace kavade
