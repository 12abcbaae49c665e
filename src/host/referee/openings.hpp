#pragma once

#include "referee/settings.hpp"

namespace kavade {

/// The main lines of a file of records, or a file of positions, one a line. One that is faulty,
/// finished, or of another game or other rules than `start` is a Failure.
std::vector<Opening> read_openings(const std::string& path, const State& start);

/// `plies` random moves that leave the game unfinished, with the throws that `seed` gives.
std::vector<Action> random_opening(const State& start, uint64_t plies, uint64_t seed);

}  // namespace kavade
