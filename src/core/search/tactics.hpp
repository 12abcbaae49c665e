// Short searches that establish facts from the rules alone, with no evaluation: a forced win, a
// threat, or the chance of a capture. The reasons for a mark rest on them.

#pragma once

#include "rules/history.hpp"
#include "rules/reason.hpp"

namespace kavade {

/// Whether the seat can force a win with at most this many more turns of its own, in a game without
/// throws. `history` is of the positions before this one, and a line that lets a draw be claimed is
/// no win. The search takes its nodes from `budget`, and has no answer once that is spent. A game
/// that is small enough to solve needs none.
std::optional<bool> wins_within(const State& state, const History& history, int seat, int turns,
                                uint64_t& budget);

/// The moves that would win at once if the seat were to play, in a game without throws.
ActionList winning_moves(const State& state, int seat);

/// A throw with which the seat would win at once if it were to throw, in a game with throws.
std::optional<int> winning_throw(const State& state, int seat);

using RunnerChances = std::array<double, Runner::most>;

/// For each of the owner's runners, the chance that the hunter's throws would let it capture that
/// one, if its turn began now. Extra throws count, except after the rarest runs. There is no answer
/// if those come to more than 1 turn in 16.
std::optional<RunnerChances> capture_chances(const State& state, int hunter, int owner,
                                             std::span<const Runner> runners);

}  // namespace kavade
