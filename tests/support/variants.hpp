#pragma once

#include <array>
#include <ostream>

#include "rules/catalogue.hpp"
#include "system/failure.hpp"

namespace kavade::test {

/// A game under one choice of options.
struct Variant {
  std::string_view game;
  std::string_view rules;

  StatePtr start() const { return value_or_throw(make_state(game, rules)); }
};

inline std::ostream& operator<<(std::ostream& out, const Variant& variant) {
  return out << variant.game << ' ' << variant.rules;
}

/// Every value of every option, and the extremes of those that are numbers.
inline constexpr std::array<Variant, 27> variants{{
    {"teen-goti", "centre=open"},
    {"teen-goti", "centre=barred"},
    {"singhasan", "path=24 offset=0 entry=any"},
    {"singhasan", "path=24 offset=0 entry=top"},
    {"singhasan", "path=8 offset=4 entry=any"},
    {"singhasan", "path=9 offset=8 entry=top"},
    {"singhasan", "path=60 offset=59 entry=any"},
    {"chowka-bara", "players=2 gate=wait"},
    {"chowka-bara", "players=2 gate=circle"},
    {"chowka-bara", "players=3 gate=wait"},
    {"chowka-bara", "players=3 gate=circle"},
    {"chowka-bara", "players=4 gate=wait"},
    {"chowka-bara", "players=4 gate=circle"},
    {"chowka-bara", "players=2 gate=wait board=7 tokens=6 pairs=block"},
    {"chowka-bara", "players=4 gate=circle board=7 tokens=2 share=safe"},
    {"chowka-bara", "players=3 gate=circle tokens=5 share=inner pairs=yes"},
    {"chowka-bara", "players=2 gate=circle tokens=6 pairs=block"},
    {"chowka-bara", "players=2 gate=wait tokens=3 share=safe"},
    {"chowka-bara", "players=2 gate=open"},
    {"chowka-bara", "players=2 gate=wait entry=1"},
    {"chowka-bara", "players=3 gate=circle entry=high again=1"},
    {"chowka-bara", "players=2 gate=circle shells=6 safe=corners"},
    {"chowka-bara", "players=2 gate=open pairs=block safe=inner again=1"},
    {"chowka-bara", "players=2 gate=open board=7 tokens=2 shells=4 safe=homes entry=high"},
    {"chowka-bara", "players=4 gate=wait tokens=3 share=safe shells=6 entry=1"},
    {"talluka", "rim=open"},
    {"talluka", "rim=closed"},
}};

/// The game must not be over.
inline Action random_action(const State& state, Random& random) {
  const ActionList actions = state.actions();
  return actions[random.below(actions.size())];
}

/// The moves that a record may make while a throw is still owed, which no move list shows.
inline std::vector<Action> early_moves(const State& state) {
  if (state.turn().owed == 0 || state.turn().pool.empty()) return {};
  std::string position = state.text();
  position.erase(position.find(",?"), 2 * size_t{state.turn().owed});
  std::vector<Action> moves;
  for (const Action action :
       value_or_throw(make_state(state.game().id, rules_text(state), position))->actions()) {
    if (action.is_move()) moves.push_back(action);
  }
  return moves;
}

}  // namespace kavade::test
