#include "event/season/glicko.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace kavade {
namespace {

TEST(Glicko, GivesGlickmansWorkedExample) {
  const std::vector<RatedResult> results{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  const Glicko after = after_period({1500, 200}, results);
  // The paper rounds at each step, which moves its last digit.
  EXPECT_NEAR(after.rating, 1464.06, 0.011);
  EXPECT_NEAR(after.deviation, 151.52, 0.005);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, GrowsLessCertainWithNoGamesUpToALimit) {
  const Glicko after = after_period({1800, 100}, {});
  EXPECT_EQ(after.rating, 1800);
  EXPECT_NEAR(after.deviation, std::hypot(100, 0.06 * 173.7178), 1e-9);
  EXPECT_EQ(after_period({}, {}).deviation, 350);
}

TEST(Glicko, StaysFiniteAfterTheLeastLikelyResults) {
  for (const size_t games : {1, 10'000}) {
    const std::vector<RatedResult> losses(games, {{1, 1}, 0});
    const Glicko after = after_period({1e6, 1000, 1}, losses);
    EXPECT_TRUE(std::isfinite(after.rating) && std::isfinite(after.volatility));
    EXPECT_LT(after.rating, 1e6);
    EXPECT_LE(after.deviation, 350);
  }
}

}  // namespace
}  // namespace kavade
