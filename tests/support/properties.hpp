#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tests/support/random_game.hpp"

namespace kavade::test {

/// With a fixed seed, so that every run tries the same cases. KAVADE_CASES multiplies their number.
void expect_always(int cases, const std::function<void()>& property);

/// Even for the first cases, which RapidCheck would keep near zero.
size_t pick_below(size_t bound);

template <class T>
const T& pick_from(const std::vector<T>& items) {
  return items[pick_below(items.size())];
}

/// Annotated with text that means something to one of the readers.
RandomGame pick_game(size_t longest);

/// Cuts the text short, or overwrites some of it. The first `spared` bytes stay as they are.
std::string pick_damage(std::string text, size_t spared);

}  // namespace kavade::test
