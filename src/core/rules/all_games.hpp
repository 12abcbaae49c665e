// The compile-time list of games, and dispatch from a State to its game's own type. A new game is
// added to AllGames. Code that needs no such type uses catalogue.hpp.

#pragma once

#include <type_traits>

#include "rules/chowka_bara/chowka_bara.hpp"
#include "rules/singhasan/singhasan.hpp"
#include "rules/state_of.hpp"
#include "rules/talluka/talluka.hpp"
#include "rules/teen_goti/teen_goti.hpp"

namespace kavade {

template <Game... Games>
struct GameList {
  static constexpr std::array infos{&Games::info...};

  /// Calls `visitor(std::type_identity<G>())` for the game that `info` describes.
  template <class Visitor>
  static void visit(const GameInfo& info, Visitor&& visitor) {
    ((&info == &Games::info ? visitor(std::type_identity<Games>()) : void()), ...);
  }
};

using AllGames = GameList<Singhasan, TeenGoti, ChowkaBara, Talluka>;

/// Calls `visitor` with the state downcast to its own StateOf<G>.
template <class Visitor>
void visit_state(const State& state, Visitor&& visitor) {
  AllGames::visit(state.game(), [&]<class G>(std::type_identity<G> /*game*/) {
    visitor(static_cast<const StateOf<G>&>(state));
  });
}

}  // namespace kavade
