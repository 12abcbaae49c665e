#include "analysis/review.hpp"

#include "tests/support/matchers.hpp"

namespace kavade::test {
namespace {

TEST(GameReview, ReadsTheTextThatThePageHasStored) {
  const std::string stored =
      "exact\nseat\tAsha\t0.5\t\nmark\t3\t2\t2\ta1\tb2\t0.5\t4\tmissed-win \tIt wins at once.";
  const GameReview review = GameReview::unpacked(stored).value_or(GameReview());
  ASSERT_EQ(review.seats.size(), 1U);
  EXPECT_EQ(review.seats[0].player, "Asha");
  EXPECT_EQ(review.seats[0].marks.at(0).better, "b2");
  EXPECT_THAT(review.seats[0].marks.at(0).reasons, ElementsAre(ReasonCode::missed_win));
  EXPECT_EQ(review.packed(), stored);
}

}  // namespace
}  // namespace kavade::test
