#pragma once

// Finding a game by name, and setting it up.

#include <span>

#include "rules/options.hpp"
#include "rules/state.hpp"

namespace kavade {

std::span<const GameInfo* const> all_games();

/// By id, name or another usual name; case, spaces and hyphens do not matter. Null if none.
const GameInfo* game_named(std::string_view name);

/// The same, for a name that must be one.
Checked<const GameInfo*> find_game(std::string_view name);

/// Whether the text has the form of one of this game's positions.
bool looks_like_position(const GameInfo& game, std::string_view text);

/// `position`, or the game's own start if that is empty. A `players` option that was not chosen
/// is the number of seats in `position`.
Checked<StatePtr> make_state(const GameInfo& game, ChosenOptions chosen,
                             std::string_view position = {});

/// The same from text alone.
Checked<StatePtr> make_state(std::string_view game, std::string_view rules,
                             std::string_view position = {});

/// For options and a position that are given with no game: each must suit some game.
MaybeRefusal check_against_every_game(std::string_view rules, std::string_view position);

/// The same game and options from their own start, for so many seats. Null if it cannot have them.
StatePtr start_for_seats(const State& state, int seats);

std::string rules_text(const State& state);

}  // namespace kavade
