#include "event/ranking.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace kavade {
namespace {

void enter(Crosstable& crosstable, std::array<std::optional<uint32_t>, max_seats> players,
           std::string_view result, bool was_played = true) {
  crosstable.add({players, Result::parse(result).value(),
                  was_played ? PlayedGame::Kind::played : PlayedGame::Kind::no_show});
}

template <class T>
std::vector<T> column_of(const Crosstable& crosstable, T Crosstable::Row::*member) {
  std::vector<T> column;
  for (const Crosstable::Row& row : rank_players(crosstable)) column.push_back(row.*member);
  return column;
}

using testing::ElementsAre;

// 0 beats 2 and 3, 1 beats 0 and 2, 3 beats 1, and 2 draws with 3. Points: 2, 2, 1/2, 3/2.
TEST(Crosstable, BreaksATieByDirectEncounter) {
  Crosstable crosstable;
  enter(crosstable, {0, 2}, "1-0");
  enter(crosstable, {0, 3}, "1-0");
  enter(crosstable, {0, 1}, "0-1");
  enter(crosstable, {1, 2}, "1-0");
  enter(crosstable, {3, 1}, "1-0");
  enter(crosstable, {2, 3}, "1/2-1/2");
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::player), ElementsAre(1, 0, 3, 2));
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::direct_encounter),
              ElementsAre(1, 0, std::nullopt, std::nullopt));
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::buchholz), ElementsAre(4, 4, 4.5, 5.5));
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::sonneborn_berger),
              ElementsAre(2.5, 2, 2.25, 0.75));
}

// 0, 2 and 3 have a point each but have not all met; only 2's beaten opponent has scored.
TEST(Crosstable, FallsBackOnBuchholzAndThenSonnebornBerger) {
  Crosstable crosstable;
  enter(crosstable, {0, 1}, "1-0");
  enter(crosstable, {2, 3}, "1-0");
  enter(crosstable, {3, 4}, "1-0");
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::player), ElementsAre(2, 3, 0, 1, 4));
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::direct_encounter),
              testing::Each(std::nullopt));
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::rank), ElementsAre(1, 2, 3, 4, 4));
}

TEST(Crosstable, TakesAGameForFourAsEachPairMeeting) {
  Crosstable crosstable;
  enter(crosstable, {0, 1, 2, 3}, "3/2-3-3/2-0");
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::points), ElementsAre(3, 1.5, 1.5, 0));
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::sonneborn_berger),
              ElementsAre(3, 0.75, 0.75, 0));
  EXPECT_THAT(column_of(crosstable, &Crosstable::Row::wins), ElementsAre(1, 0, 0, 0));
}

TEST(Crosstable, GivesAByeItsPointAndNoRating) {
  Crosstable crosstable;
  enter(crosstable, {0, std::nullopt}, "1-0", false);
  Standings rows = rank_players(crosstable);
  add_ratings(rows);
  const Crosstable::Row& row = rows.at(0);
  EXPECT_EQ(row.points, 1);
  EXPECT_EQ(row.buchholz, 0);
  EXPECT_FALSE(row.rating);
}

// For ratings of +r and -r, with x = 10^(r/400), the winner's score and half point against the
// fixed opponent equal their expectation when  n x^2 / (1 + x^2) + x / (1 + x) = score + 1/2. For
// 24 1/6 points in 30, x is exactly 2.
TEST(Ratings, SolveATableOfTwo) {
  const double score = 30 * 0.8 + 2.0 / 3 - 0.5;
  const auto ratings = fit_ratings({{{1, 30, score}}, {{0, 30, 30 - score}}});
  EXPECT_NEAR(ratings[0].elo, 400 * std::log10(2), 0.01);
  EXPECT_NEAR(ratings[1].elo, -400 * std::log10(2), 0.01);
  EXPECT_NEAR(ratings[0].margin, 1.96 * 173.72 / std::sqrt(30 * 0.16 + 2.0 / 9), 0.02);
}

TEST(Ratings, StayFiniteForACleanSweep) {
  for (const double games : {17.0, 1e6}) {
    const auto ratings = fit_ratings({{{1, games, games}}, {{0, games, 0}}});
    const double x = std::pow(10, ratings[0].elo / 400);
    EXPECT_NEAR(games / (1 + x * x) + 1 / (1 + x), 0.5, 0.001);
    EXPECT_TRUE(std::isfinite(ratings[0].margin));
  }
}

}  // namespace
}  // namespace kavade
