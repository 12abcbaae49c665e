#pragma once

// The list of games, for the few files that need each one's own type.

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

/// Calls `visitor` with the state as the StateOf that it is.
template <class Visitor>
void visit_state(const State& state, Visitor&& visitor) {
  AllGames::visit(state.game(), [&]<class G>(std::type_identity<G> /*game*/) {
    visitor(static_cast<const StateOf<G>&>(state));
  });
}

}  // namespace kavade
