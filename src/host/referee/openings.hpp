// Openings that vary the games of a match, read from a file or made of random moves.

#pragma once

#include "referee/settings.hpp"

namespace kavade {

/// Reads a file of records, whose main lines are the openings, or a file with one position a line.
/// Throws a Failure if one is faulty, is finished, or has another game or other rules than `start`.
std::vector<Opening> read_openings(const std::string& path, const State& start);

/// Chooses `plies` random moves that leave the game unfinished, with the throws that `seed` gives.
/// Throws a Failure if it cannot find any.
std::vector<Action> random_opening(const State& start, uint64_t plies, uint64_t seed);

}  // namespace kavade
