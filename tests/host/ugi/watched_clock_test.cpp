#include "ugi/watched_clock.hpp"

#include <gtest/gtest.h>

namespace kavade {
namespace {

using namespace std::chrono_literals;

TEST(WatchedClock, CountsOnlyTheTimeBetweenLooksThatWereOnTime) {
  WatchedClock clock;
  auto real = std::chrono::steady_clock::time_point(1h);
  const auto start = clock.look_at(real);
  for (int look = 0; look < 9; ++look) clock.look_at(real += 10ms);
  EXPECT_EQ(clock.look_at(real += 10ms) - start, 100ms);
  EXPECT_EQ(clock.look_at(real += 2s) - start, 101ms);
}

}  // namespace
}  // namespace kavade
