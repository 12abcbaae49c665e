#pragma once

// Each of these plays one game, and adds what can be learned from it.

#include "learner.hpp"
#include "search/alpha_beta.hpp"
#include "search/exact/exact_table.hpp"

namespace kavade {

/// The exact values along a game with some moves at random, and of moves that it did not play.
void add_singhasan_lesson(const ExactTable& table, Random& random, std::vector<Example>& examples);

/// Self-play, with each position's value drawn towards those that followed it.
void add_chowka_bara_lesson(int seats, Weights weights, Random& random,
                            std::vector<Example>& examples);
void add_talluka_lesson(AlphaBeta& player, const Options& options, Random& random,
                        std::vector<Example>& examples);

}  // namespace kavade
