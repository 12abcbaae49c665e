#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

TEST(Singhasan, LightStartsAndEveryPieceIsOnStart) { EXPECT_EQ(singhasan("").text(), "- 1 ?"); }

TEST(Singhasan, ATurnIsAThrowAndOneMoveOfThatLength) {
  EXPECT_EQ(singhasan("").after("3: S3"), "3=LS 2 ?");
  EXPECT_THAT(singhasan("5=LS 1 3").refusal("S9"), says(Code::wrong_distance, "to 8, not to 9"));
}

TEST(Singhasan, ThePathHasOnlyItsOwnSquares) {
  EXPECT_THAT(singhasan("23=LP 1 2").refusal("P25"), says(Code::no_such_square, "1 to 24"));
  EXPECT_THAT(singhasan("- 1 2").refusal("P0"), says(Code::no_such_square, "no square 0"));
}

TEST(Singhasan, AFourOrAnEightEarnsAnotherThrow) {
  EXPECT_EQ(singhasan("").after("4: S4"), "4=LS 1 ?");
  EXPECT_EQ(singhasan("").after("8: S8 8: S16 4: S20 1: S21"), "21=LS 2 ?");
}

TEST(Singhasan, AFourThatMustBePassedStillEarnsAThrow) {
  EXPECT_EQ(singhasan("24=LS,E=LP/LC 1 4").after("pass"), "24=LS,E=LP/LC 1 ?");
}

TEST(Singhasan, ACaptureEarnsNoThrow) { EXPECT_EQ(singhasan("3=DS 1 3").after("Px3"), "3=LP 2 ?"); }

TEST(Singhasan, DarkStartsAtTheOffsetAndSquaresKeepLightsNumbers) {
  const char* rules = "path=16 offset=8";
  EXPECT_EQ(singhasan("- 2 1", rules).legal(), "C9 P9 S9");
  EXPECT_EQ(singhasan("15=DS 2 3", rules).after("S2"), "2=DS 1 ?");
  EXPECT_EQ(singhasan("8=DP 2 1", rules).after("PE"), "E=DP 1 ?");
}

TEST(Singhasan, OnThePathOnlyTheTopOfAStackMoves) {
  const Table table = singhasan("7=LP/DS 1 2");
  EXPECT_EQ(table.legal(), "C2 S2");
  EXPECT_THAT(table.refusal("P9"),
              says(Code::blocked_piece, "Light's Prince on 7 is blocked by Dark's Soldier"));
  EXPECT_THAT(singhasan("7=LP/LS 1 2").refusal("P9"),
              says(Code::blocked_piece, "blocked by Light's Soldier"));
}

TEST(Singhasan, PiecesJumpFreely) {
  EXPECT_EQ(singhasan("1=DP,2=DC/DS 1 3").after("S3"), "1=DP,2=DC/DS,3=LS 2 ?");
}

TEST(Singhasan, WithEntryAnyEveryPieceOnStartMayEnter) {
  EXPECT_EQ(singhasan("- 1 2").legal(), "C2 P2 S2");
}

TEST(Singhasan, WithEntryTopTheSmallestPieceOnStartEnters) {
  EXPECT_EQ(singhasan("- 1 2", "entry=top").legal(), "S2");
  EXPECT_EQ(singhasan("5=LS 1 2", "entry=top").legal(), "C2 S7");
  EXPECT_THAT(singhasan("- 1 2", "entry=top").refusal("P2"), says(Code::entry_order, "smallest"));
}

TEST(Singhasan, WithEntryTopACapturedPieceTakesItsPlaceInThePyramid) {
  EXPECT_EQ(singhasan("3=DC 1 3", "entry=top").then("S3 2:").legal(), "S2");
  EXPECT_EQ(singhasan("1=LP,3=DC 1 2", "entry=top").then("Px3 2:").legal(), "S2");
}

TEST(Singhasan, WithEntryTopTheRuleOfEightLetsTheLargestEnter) {
  EXPECT_EQ(singhasan("- 1 8", "entry=top").legal(), "P^1 S8");
}

TEST(Singhasan, WithEntryAnyTheRuleOfEightDoesNotApplyOnStart) {
  EXPECT_EQ(singhasan("- 1 8").legal(), "C8 P8 S8");
  EXPECT_THAT(singhasan("- 1 8").refusal("P^1"), says(Code::rule_of_eight, "not under any"));
}

TEST(Singhasan, TheRuleOfEightMovesALowerPieceOneAndLeavesThoseAbove) {
  EXPECT_EQ(singhasan("5=LP/LC/LS 1 8").after("P^6"), "5=LC/LS,6=LP 1 ?");
  EXPECT_THAT(singhasan("5=LP/LS 1 8").refusal("P^13"), says(Code::rule_of_eight, "exactly 1"));
}

TEST(Singhasan, TheRuleOfEightFreesOnlyTheLowestOfTheRun) {
  const Table table = singhasan("5=LP/LC/LS 1 8");
  EXPECT_EQ(table.legal(), "P^6 S13");
  EXPECT_THAT(table.refusal("C^6"), says(Code::rule_of_eight, "not the lowest"));
}

TEST(Singhasan, TheRuleOfEightNeedsTheRunToBeOnTop) {
  EXPECT_EQ(singhasan("5=DP/LC/LS 1 8").after("C^6"), "5=DP/LS,6=LC 1 ?");
  EXPECT_THAT(singhasan("5=LP/LC/DS 1 8").refusal("P^6"),
              says(Code::blocked_piece, "Dark's Soldier"));
}

TEST(Singhasan, TheRuleOfEightNeedsTwoPiecesAndAnEight) {
  EXPECT_THAT(singhasan("5=DP/LS 1 8").refusal("S^6"), says(Code::rule_of_eight, "not under any"));
  EXPECT_THAT(singhasan("5=LP/LS 1 1").refusal("P^6"), says(Code::rule_of_eight, "throw is 1"));
}

TEST(Singhasan, TheRuleOfEightMustBeUsedIfItIsTheOnlyMove) {
  const Table table = singhasan("20=LP/LC/LS 1 8");
  EXPECT_EQ(table.legal(), "P^21");
  EXPECT_THAT(table.refusal("pass"), says(Code::must_move, "can move"));
}

TEST(Singhasan, EndTakesAnExactCount) {
  EXPECT_EQ(singhasan("22=LP 1 3").after("PE"), "E=LP 2 ?");
  EXPECT_THAT(singhasan("22=LP 1 4").refusal("PE"), says(Code::exact_count, "needs 3"));
  EXPECT_THAT(singhasan("22=LP 1 2").refusal("PE"), says(Code::wrong_distance, "to 24"));
}

TEST(Singhasan, TheRuleOfEightsStepServesOntoEnd) {
  EXPECT_EQ(singhasan("24=LP/LS 1 8").after("P^E"), "24=LS,E=LP 1 ?");
}

TEST(Singhasan, EndIsEnteredByPrinceThenCommanderThenSoldier) {
  EXPECT_THAT(singhasan("24=LC 1 1").refusal("CE"), says(Code::end_order, "before Light's Prince"));
  EXPECT_THAT(singhasan("24=LS,E=LP 1 1").refusal("SE"),
              says(Code::end_order, "before Light's Commander"));
  EXPECT_EQ(singhasan("24=LC,E=LP 1 1").after("CE"), "E=LP/LC 2 ?");
}

TEST(Singhasan, PiecesOnEndAreOutOfPlay) {
  EXPECT_THAT(singhasan("E=LP 1 1").refusal("P1"), says(Code::out_of_play, "out of play"));
  EXPECT_EQ(singhasan("24=LP,E=DP/DC 1 1").after("PE"), "E=LP,E=DP/DC 2 ?");
}

TEST(Singhasan, TheFirstSideWithThreeOnEndWinsAtOnce) {
  const Table won = singhasan("21=DS,E=DP/DC 2 4").then("SE");
  EXPECT_EQ(won.text(), "E=DP/DC/DS 1 -");
  EXPECT_EQ(won.result(), "0-1");
}

TEST(Singhasan, ASandwichCapturesEnemyPiecesOfAnySize) {
  EXPECT_EQ(singhasan("3=LP/DP/DC 1 3").after("Sx3"), "3=LP/LS 2 ?");
}

TEST(Singhasan, ASandwichSparesEnemyPiecesBelowTheMoversOwn) {
  EXPECT_EQ(singhasan("3=DP/LC 1 3").after("S3"), "3=DP/LC/LS 2 ?");
}

TEST(Singhasan, ALargerPieceCapturesSmallerOnesItsOwnToo) {
  EXPECT_EQ(singhasan("3=DC/LS 1 3").after("Px3"), "3=LP 2 ?");
  EXPECT_EQ(singhasan("3=DP/LS 1 3").after("Cx3"), "3=DP/LC 2 ?");
}

TEST(Singhasan, TheSandwichIsTakenBeforeSize) {
  EXPECT_EQ(singhasan("3=LC/DC 1 3").after("Px3"), "3=LP 2 ?");
  EXPECT_EQ(singhasan("3=LP/DC 1 3").after("Cx3"), "3=LP/LC 2 ?");
}

TEST(Singhasan, AnEqualOrSmallerPieceBlocks) {
  EXPECT_EQ(singhasan("3=DP 1 3").after("P3"), "3=DP/LP 2 ?");
  EXPECT_EQ(singhasan("3=LP 2 3").after("P3"), "3=LP/DP 1 ?");
  EXPECT_EQ(singhasan("3=DP 1 3").after("S3"), "3=DP/LS 2 ?");
}

TEST(Singhasan, WhenNoThrowCouldMoveAPieceTheSidesTie) {
  const Table dead = singhasan("4=LP/DC/DS,7=LS,8=DP/LC 1 1", "path=8 offset=4").then("S8");
  EXPECT_EQ(dead.text(), "4=LP/DC/DS,8=DP/LC/LS 2 -");
  EXPECT_EQ(dead.result(), "1/2-1/2");
}

}  // namespace
}  // namespace kavade::test
