#pragma once

// Each of these pairs the next round. `seed` settles what nothing else does.

#include "tournament/pairing/field.hpp"

namespace kavade {

Pairing pair_swiss(const Field& field, uint64_t round, uint64_t seed);
Pairing pair_swiss_tables(const Field& field, uint64_t round, int seats, uint64_t seed);
Pairing pair_round_robin(const Field& field);
Pairing pair_knockout(const Field& field);

}  // namespace kavade
