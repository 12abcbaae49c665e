// Plain sentences for a learner: what an action did, and what an analysis made of it. The
// page and the terminal both show them.

#pragma once

#include <bitset>

#include "record/termination.hpp"
#include "study/study_game.hpp"

namespace kavade {

/// Describes an action with the players' names, as in "Light moves the Commander from 4 to 7, and
/// captures Dark's Soldier."
std::string caption_of(const Record& record, const State& before, Action action);

/// Each seat's player. Where the game's sides have colours, that is added: "North club (Green)".
std::vector<std::string> names_with_sides(const Record& record);

/// Says a result with names, as in "North wins by resignation" or "1st North, 2nd River and Hill".
std::string result_in_words(const Record& record, const Result& result, Termination termination,
                            std::bitset<max_seats> absent = {});

/// Says how the game ended, with any ruling. It is empty for a game that goes on.
std::string outcome_in_words(const StudyGame& game);

/// Says which place the action has earned, in a game that may go on without its player. It is empty
/// if it earned none.
std::string finish_text(const Record& record, const State& before, const State& after);

/// A short name for a button, such as "Commander to 7", "c1-e1", "4" or "Pass".
std::string label_of(const State& before, Action action);

/// Puts the score, loss and clock in a step's comments into sentences. It is empty if there are
/// none.
std::string figures_text(const Record& record, const StepTree& tree, size_t step);

/// The move that a player means by choosing these cells, as it would be written, legal or not.
std::string move_between(const Layout& layout, size_t from, size_t to, std::string_view letter);

}  // namespace kavade
