// What a tutor has to say to a player, in sentences, once the actions have been made from the
// start.

#pragma once

#include <bitset>

#include "search/engine.hpp"
#include "study/study_game.hpp"

namespace kavade {

/// "Light moves the Commander from 4 to 7, and captures Dark's Soldier.", with the players' names.
std::string caption_of(const Record& record, const State& before, Action action);

/// For a button: "Commander to 7", "c1-e1", "4" or "Pass".
std::string label_of(const State& before, Action action);

/// The engine's figures at a step, as a sentence; empty if it has none.
std::string figures_text(const Record& record, const StepTree& tree, size_t step);

/// The move that a player means by choosing these cells, as it would be written, legal or not.
std::string move_between(const Layout& layout, size_t from, size_t to, std::string_view letter);

std::string hint_text(Engine& engine, const State& start, std::span<const Action> actions);

/// Of the last play by a seat that `is_judged` accepts.
std::string cost_text(Engine& engine, const State& start, std::span<const Action> actions,
                      std::bitset<max_seats> seats);

}  // namespace kavade
