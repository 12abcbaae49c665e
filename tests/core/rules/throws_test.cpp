#include "rules/throws.hpp"

#include "tests/support/matchers.hpp"

namespace kavade::test {
namespace {

TEST(Throws, FairShellsHaveOddsOfFourSixFourOneAndOneInSixteen) {
  std::vector<double> odds;
  odds.reserve(throw_values.size());
  for (const int value : throw_values) odds.push_back(16 * chance_of(value));
  EXPECT_THAT(odds, ElementsAre(4, 6, 4, 1, 1));
}

TEST(SeededThrows, SplitMixGivesItsReferenceOutputs) {
  EXPECT_EQ(split_mix(1234567, 1), 6457827717110365317U);
  EXPECT_EQ(split_mix(1234567, 2), 3203168211198807973U);
  EXPECT_EQ(split_mix(1234567, 3), 9817491932198370423U);
}

TEST(SeededThrows, SeatOneHasItsKnownThrowsWhateverTheOthersThrow) {
  SeededThrows throws(1234567);
  std::vector<int> values;
  for (int made = 0; made < 10; ++made) {
    values.push_back(throws.next(0));
    throws.next(1 + made % 3);
  }
  EXPECT_THAT(values, ElementsAre(2, 3, 8, 3, 1, 1, 2, 4, 4, 2));
}

TEST(SeededThrows, TheSeatsTakeTheOutputsInTurnAndCountTheLowFourBits) {
  constexpr uint64_t seed = ~uint64_t{0};
  SeededThrows throws(seed);
  for (int output = 1; output <= 400; ++output) {
    const int mouths_up = std::popcount(split_mix(seed, output) & 0xFU);
    EXPECT_EQ(throws.next((output - 1) % 4), mouths_up == 0 ? 8 : mouths_up) << output;
  }
}

}  // namespace
}  // namespace kavade::test
