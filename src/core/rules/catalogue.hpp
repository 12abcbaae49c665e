// The way into the rules: finds a game by name, and makes a State from its options and position
// text.

#pragma once

#include <span>

#include "rules/options.hpp"
#include "rules/state.hpp"

namespace kavade {

std::span<const GameInfo* const> all_games();

/// Finds a game by its id, its name or another usual name, ignoring case, spaces and hyphens.
/// Returns null if there is none.
const GameInfo* game_named(std::string_view name);

/// Like `game_named`, but refuses an unknown name with a message that lists the games.
Checked<const GameInfo*> find_game(std::string_view name);

/// Whether the text has the form of one of this game's positions.
bool looks_like_position(const GameInfo& game, std::string_view text);

/// Sets up `position`, or the game's own start if that is empty. If the `players` option was not
/// chosen, it is taken from the number of seats in `position`.
Checked<StatePtr> make_state(const GameInfo& game, ChosenOptions chosen,
                             std::string_view position = {});

/// Does the same from a game's name and the text of a Rules tag.
Checked<StatePtr> make_state(std::string_view game, std::string_view rules,
                             std::string_view position = {});

/// Checks options and a position that were given without a game. Each must suit some game.
MaybeRefusal check_against_every_game(std::string_view rules, std::string_view position);

/// The starting position of the same game and options for another number of seats. Returns null if
/// the game does not allow that.
StatePtr start_for_seats(const State& state, int seats);

/// A player's name, which is translated if it is only that of a seat, such as "Light".
std::string shown_player_name(std::string_view name);

/// The same game with one option changed, at its start or in the given position. It is null if the
/// options do not go together, or cannot hold the position.
StatePtr with_option(const State& state, std::string_view name, int value,
                     std::string_view position = "");

/// The state's options, as a Rules tag gives them.
std::string rules_text(const State& state);

}  // namespace kavade
