#include "analysis/stretches.hpp"

#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

TEST(Stretches, EndWhereAPlayDoes) {
  const Record record = read_game("[Game \"Chowka Bara\"] 4,3: c1-e3 c1-e2 2: c5-a5 1: *").record;
  std::vector<std::tuple<size_t, size_t, int>> seen;
  for (const Stretch& stretch : stretches_of(record.main, *record.start))
    seen.emplace_back(stretch.first, stretch.end, stretch.count.turn);
  EXPECT_EQ(seen, (decltype(seen){{0, 4, 1}, {4, 6, 2}, {6, 7, 3}}));
}

TEST(StretchDealer, GivesEachOnceAndKeepsNeighboursTogether) {
  StretchDealer dealer(6);
  EXPECT_EQ(dealer.take(0), 0U);
  EXPECT_EQ(dealer.take(std::nullopt), 3U);
  EXPECT_EQ(dealer.take(1), 1U);
  EXPECT_EQ(dealer.take(2), 2U);
  EXPECT_EQ(dealer.take(3), 5U);
  EXPECT_EQ(dealer.take(6), 4U);
  EXPECT_EQ(dealer.take(5), std::nullopt);
}

}  // namespace
}  // namespace kavade::test
