#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

TEST(Comments, OneMayStandBeforeTheFirstMoveOrAfterTheResult) {
  const auto games = read_games(teen_goti_kgn("{Before} b2 {On} * {After}\n; Later") +
                                teen_goti_kgn("; First\n1. a1 *"));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_THAT(games[0].findings, IsEmpty());
  EXPECT_THAT(games[0].record.comments, ElementsAre("Before"));
  EXPECT_THAT(games[0].record.main.at(0).notes().comments, ElementsAre("On"));
  EXPECT_THAT(games[0].record.closing_comments, ElementsAre("After", "Later"));
  EXPECT_THAT(games[1].record.comments, ElementsAre("First"));
}

TEST(Comments, BalancedBracesStayInside) {
  EXPECT_THAT(read_game(teen_goti_kgn("b2 {The set {a1, {c3}} wins} a1 *"))
                  .record.main.at(0)
                  .notes()
                  .comments,
              ElementsAre("The set {a1, {c3}} wins"));
}

TEST(Comments, OneAfterASemicolonRunsToTheEndOfItsLine) {
  EXPECT_EQ(canonical_movetext(teen_goti_kgn("b2 ; not a1 1-0\nc3 *")),
            "1. b2 {not a1 1-0} 2. c3\n*");
}

TEST(Comments, OneWithALoneBraceKeepsItsSemicolon) {
  EXPECT_EQ(canonical_movetext(teen_goti_kgn("b2 ; a } sign\nc3 *")), "1. b2 ; a } sign\n2. c3\n*");
}

TEST(Comments, NothingInsideOneIsMovetextOrATag) {
  const std::string comment = "1-0 ; ( [%clk 0:00:09.5]\n[Event \"Winter meet\"]\n1. b2 *";
  const ReadGame game = read_game(teen_goti_kgn("b2 {" + comment + "} a1 *"));
  EXPECT_THAT(game.findings, IsEmpty());
  EXPECT_THAT(game.record.main.at(0).notes().comments, ElementsAre(comment));
}

TEST(Marks, TheSixSignsAreTheFirstSixNumbers) {
  EXPECT_EQ(canonical_movetext(teen_goti_kgn("a1 $1 b1 $2 c1 $3 a3 $4 b3 $5 c3 $6 a1-a2 $14")),
            "1. a1! 2. b1? 3. c1!! 4. a3?? 5. b3!? 6. c3?! 7. a1-a2 $14\n*");
}

TEST(Marks, AnActionMayHaveSeveralAndAThrowIsAnAction) {
  const ReadGame game = read_game(singhasan_kgn("3:! S3?! $20 ! *"));
  EXPECT_THAT(game.record.main.at(0).notes().marks, ElementsAre(1));
  EXPECT_THAT(game.record.main.at(1).notes().marks, ElementsAre(6, 20, 1));
}

}  // namespace
}  // namespace kavade::test
