#include "rules/throws.hpp"

#include "tests/support/matchers.hpp"

namespace kavade::test {
namespace {

TEST(Throws, FairShellsHaveOddsOfFourSixFourOneAndOneInSixteen) {
  std::vector<double> odds;
  constexpr Shells four = Shells::four();
  odds.reserve(four.values().size());
  for (const int value : four.values()) odds.push_back(16 * four.chance_of(value));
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
    values.push_back(throws.next(0, Shells::four()));
    throws.next(1 + made % 3, Shells::four());
  }
  EXPECT_THAT(values, ElementsAre(2, 3, 8, 3, 1, 1, 2, 4, 4, 2));
}

TEST(SeededThrows, TheSeatsTakeTheOutputsInTurnAndCountTheLowFourBits) {
  constexpr uint64_t seed = ~uint64_t{0};
  SeededThrows throws(seed);
  for (int output = 1; output <= 400; ++output) {
    const int mouths_up = std::popcount(split_mix(seed, output) & 0xFU);
    EXPECT_EQ(throws.next((output - 1) % 4, Shells::four()), mouths_up == 0 ? 8 : mouths_up)
        << output;
  }
}

TEST(Shells, SixGiveSevenThrowsOfWhichTwoEarnAnother) {
  std::vector<std::tuple<int, double, bool>> throws;
  constexpr Shells six = Shells::six();
  for (int value = 0; value < 20; ++value) {
    if (six.can_throw(value))
      throws.emplace_back(value, 64 * six.chance_of(value), six.is_high(value));
  }
  const decltype(throws) expected{{1, 6, false}, {2, 15, false}, {3, 20, false}, {4, 15, false},
                                  {5, 6, false}, {6, 1, true},   {12, 1, true}};
  EXPECT_EQ(throws, expected);
}

}  // namespace
}  // namespace kavade::test
