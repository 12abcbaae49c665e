#include "rules/result.hpp"

#include "tests/support/matchers.hpp"

namespace kavade::test {
namespace {

Result scores(std::string_view text) { return Result::parse(text).value(); }

TEST(Results, ASeatScoresOneForEachOpponentBehindItAndAHalfForEachTie) {
  EXPECT_EQ(Result::from_places(2, Places::won_by(1)).text(), "0-1");
  EXPECT_EQ(Result::from_places(2, {}).text(), "1/2-1/2");
  EXPECT_EQ(Result::from_places(3, Places::won_by(0)).text(), "2-1/2-1/2");
  EXPECT_EQ(Result::from_places(4, Places::won_by(0)).text(), "3-1-1-1");
  EXPECT_EQ(Result::from_places(4, {{{2, 0, 3}, 3}}).text(), "2-0-3-1");
}

TEST(Results, ASeatThatForfeitsIsLastAndFinishedSeatsKeepTheirPlaces) {
  EXPECT_EQ(Result::from_places(2, {}, 0).text(), "0-1");
  EXPECT_EQ(Result::from_places(4, Places::won_by(0), 3).text(), "3-3/2-3/2-0");
}

TEST(Results, HalvesAreReadInEverySpelling) {
  for (const char* draw : {"1/2-1/2", "½-½", "0.5-0.5", "½–½", "1/2 - 1/2"}) {
    EXPECT_EQ(scores(draw).text(), "1/2-1/2") << draw;
  }
  EXPECT_EQ(scores("1½-1.5-0").text(), "3/2-3/2-0");
}

TEST(Results, OtherTextIsNoResult) {
  for (const char* text : {"", "*", "1", "1-", "won", "1;0", "1-0-0-0-0"}) {
    EXPECT_FALSE(Result::parse(text)) << text;
  }
}

TEST(Results, ThePossibleScoresAreThoseOfTheFinishingOrders) {
  // The number of ways to rank 2, 3 and 4 players, with ties.
  const std::array<int, 3> orders{3, 13, 75};
  for (int seats = 2; seats <= max_seats; ++seats) {
    int possible = 0;
    for (int digits = 0; digits < 1 << (3 * seats); ++digits) {
      Result result{seats};
      for (int seat = 0; seat < seats; ++seat)
        result.half_points[seat] = (digits >> (3 * seat)) % 8;
      possible += result.is_possible() ? 1 : 0;
    }
    EXPECT_EQ(possible, orders[seats - 2]) << seats;
  }
  EXPECT_FALSE(scores("1-2-3-4").is_possible());
}

TEST(Results, APlaceEarnedIsNotShared) {
  EXPECT_TRUE(scores("2-0-1").respects(Places::won_by(0)));
  EXPECT_FALSE(scores("3/2-3/2-0").respects(Places::won_by(0)));
}

}  // namespace
}  // namespace kavade::test
