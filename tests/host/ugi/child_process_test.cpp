#include "ugi/child_process.hpp"

#include <gtest/gtest.h>

namespace kavade {
namespace {

using namespace std::chrono_literals;

TEST(WatchedClock, CountsOnlyTheTimeBetweenLooksThatWereOnTime) {
  WatchedClock clock;
  auto real = std::chrono::steady_clock::time_point(1h);
  const auto start = clock.advance_to(real);
  for (int look = 0; look < 9; ++look) clock.advance_to(real += 10ms);
  EXPECT_EQ(clock.advance_to(real += 10ms) - start, 100ms);
  EXPECT_EQ(clock.advance_to(real += 2s) - start, 101ms);
}

}  // namespace
}  // namespace kavade
