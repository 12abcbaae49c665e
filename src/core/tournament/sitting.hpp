#pragma once

#include <algorithm>
#include <optional>

#include "rules/result.hpp"

namespace kavade {

/// One game as it counts in an event.
struct Sitting {
  enum class Occasion : uint8_t { played, no_show, bye };

  std::array<std::optional<size_t>, most_seats> players;  ///< Nothing for a seat that was empty.
  Result result;
  Occasion occasion = Occasion::played;
  uint64_t round = 0;  ///< From 1; 0 if the game does not say.
  uint64_t table = 0;
  bool is_ruled = false;

  /// The seat's points over the table's opponents. A bye may be given as at a larger table.
  double share(int seat) const { return std::min(result.share(seat), 1.0); }

  /// Calls `visit(seat, player)` for each seat that was taken.
  template <class Visit>
  void for_each_player(Visit visit) const {
    for (int seat = 0; seat < result.seats; ++seat) {
      if (const std::optional<size_t>& player = players[seat]) visit(seat, *player);
    }
  }

  /// The same for the other players, unless it is a bye.
  template <class Visit>
  void for_each_rival(int seat, Visit visit) const {
    for_each_player([&](int rivals_seat, size_t rival) {
      if (occasion != Occasion::bye && rival != players[seat]) visit(rivals_seat, rival);
    });
  }
};

}  // namespace kavade
