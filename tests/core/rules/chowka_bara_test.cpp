#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

/// The squares that one token of `seat` passes through, a step at a time, in a game for four.
std::string track_of(int seat) {
  std::vector<std::string> tokens(4, "c3,c3,c3,");
  const std::array<std::string, 4> homes{"c1", "e3", "c5", "a3"};
  for (size_t i = 0; i < homes.size(); ++i) tokens[i] += homes[i];
  std::string track = homes[seat - 1];
  for (std::string square = track; square != "c3"; track += " " + square) {
    tokens[seat - 1] = "c3,c3,c3," + square;
    const Table table = chowka_bara(join(tokens, "/") + " " + std::to_string(seat) + " 1 1234 -");
    square = table.legal().substr(3);
  }
  return track;
}

TEST(ChowkaBara, TokensStartOnTheirHomes) {
  EXPECT_EQ(chowka_bara("").text(), "c1,c1,c1,c1/c5,c5,c5,c5 1 ? - -");
  EXPECT_EQ(chowka_bara("", "players=3").text(), "c1,c1,c1,c1/e3,e3,e3,e3/c5,c5,c5,c5 1 ? - -");
  EXPECT_EQ(chowka_bara("", "players=4").text(),
            "c1,c1,c1,c1/e3,e3,e3,e3/c5,c5,c5,c5/a3,a3,a3,a3 1 ? - -");
}

TEST(ChowkaBara, TheTrackRunsAnticlockwiseOutsideAndClockwiseInside) {
  EXPECT_EQ(track_of(1),
            "c1 d1 e1 e2 e3 e4 e5 d5 c5 b5 a5 a4 a3 a2 a1 b1 b2 b3 b4 c4 d4 d3 d2 c2 c3");
}

TEST(ChowkaBara, EachFurtherSideTurnsTheTrackAQuarter) {
  EXPECT_EQ(track_of(2),
            "e3 e4 e5 d5 c5 b5 a5 a4 a3 a2 a1 b1 c1 d1 e1 e2 d2 c2 b2 b3 b4 c4 d4 d3 c3");
  EXPECT_EQ(track_of(3),
            "c5 b5 a5 a4 a3 a2 a1 b1 c1 d1 e1 e2 e3 e4 e5 d5 d4 d3 d2 c2 b2 b3 b4 c4 c3");
  EXPECT_EQ(track_of(4),
            "a3 a2 a1 b1 c1 d1 e1 e2 e3 e4 e5 d5 c5 b5 a5 a4 b4 c4 d4 d3 d2 c2 b2 b3 c3");
}

TEST(ChowkaBara, APlayerMovesOnlyTheirOwnTokensOnTheBoard) {
  const Table table = chowka_bara("").then("1:");
  EXPECT_THAT(table.refusal("c5-b5"), says(Code::not_your_piece, "Seat 2's"));
  EXPECT_THAT(table.refusal("d1-e1"), says(Code::empty_square, "no token on d1"));
  EXPECT_THAT(table.refusal("c1-f1"), says(Code::no_such_square, "a1 to e5"));
}

TEST(ChowkaBara, EachFourOrEightOwesAnotherThrowAndThrowsGather) {
  EXPECT_EQ(chowka_bara("").after("8: 4:"), "c1,c1,c1,c1/c5,c5,c5,c5 1 4,8,? - -");
  EXPECT_EQ(chowka_bara("").after("8: 4: 2:"), "c1,c1,c1,c1/c5,c5,c5,c5 1 2,4,8 - -");
}

TEST(ChowkaBara, ThrowsAreSpentInAnyOrderAndOneTokenMayTakeSeveral) {
  const Table table = chowka_bara("").then("4: 2:");
  EXPECT_EQ(table.legal(), "c1-e1 c1-e3");
  EXPECT_EQ(table.after("c1-e1 e1-e5"), "c1,c1,c1,e5/c5,c5,c5,c5 2 ? - -");
  EXPECT_EQ(table.after("c1-e3 c1-e1"), "c1,c1,e1,e3/c5,c5,c5,c5 2 ? - -");
}

TEST(ChowkaBara, AThrowIsSpentWholeAndByItself) {
  const Table table = chowka_bara("").then("4: 2:");
  EXPECT_THAT(table.refusal("c1-d1"), says(Code::wrong_distance, "1 step"));
  EXPECT_THAT(table.refusal("c1-e5"), says(Code::wrong_distance, "its own move"));
}

TEST(ChowkaBara, TokensNeverGoBack) {
  EXPECT_THAT(chowka_bara("c1,c1,c1,e1/c5,c5,c5,c5 1 1 - -").refusal("e1-d1"),
              says(Code::wrong_distance, "not ahead"));
}

TEST(ChowkaBara, TokensJumpFreely) {
  EXPECT_EQ(chowka_bara("c1,c1,c1,c1/c5,c5,d1,d1 1 2 - -").after("c1-e1"),
            "c1,c1,c1,e1/c5,c5,d1,d1 2 ? - -");
}

TEST(ChowkaBara, OwedThrowsAreListedFirstButARecordMaySpendEarly) {
  const Table table = chowka_bara("").then("4:");
  EXPECT_EQ(table.legal(), "1: 2: 3: 4: 8:");
  EXPECT_EQ(table.after("c1-e3"), "c1,c1,c1,e3/c5,c5,c5,c5 1 ? - -");
}

TEST(ChowkaBara, APassDropsThePoolAndEndsTheTurn) {
  const Table table = chowka_bara("a1,b1,b1,b1/c5,c5,c5,c5 1 2,4 - -");
  EXPECT_EQ(table.legal(), "pass");
  EXPECT_EQ(table.after("pass"), "a1,b1,b1,b1/c5,c5,c5,c5 2 ? - -");
}

TEST(ChowkaBara, ThereIsNoPassWhileAThrowIsOwed) {
  EXPECT_THAT(chowka_bara("a1,b1,b1,b1/c5,c5,c5,c5 1 4,? - -").refusal("pass"),
              says(Code::throw_owed, "has earned another throw"));
}

TEST(ChowkaBara, ThereIsNoDutyToSpendTheMost) {
  const Table table = chowka_bara("a4,a1,b1,b1/c5,c5,c5,c5 1 1,4 - -");
  EXPECT_EQ(table.then("a4-b1").legal(), "a1-b1");
  EXPECT_EQ(table.then("a4-a3").legal(), "pass");
}

TEST(ChowkaBara, ACaptureSendsEveryRivalThereHomeAndOwesOneThrow) {
  EXPECT_EQ(chowka_bara("c1,c1,c1,c1/c5,c5,e1,e1 1 2 - -").after("c1xe1"),
            "c1,c1,c1,e1/c5,c5,c5,c5 1 ? 1 -");
}

TEST(ChowkaBara, EachLandingCountsByItself) {
  EXPECT_EQ(chowka_bara("c1,c1,c1,c1/c5,c5,d1,e4 1 1,4 - -").after("c1xd1 d1xe4"),
            "c1,c1,c1,e4/c5,c5,c5,c5 1 ?,? 1 -");
}

TEST(ChowkaBara, EveryHomeIsSafeUsedOrNot) {
  const Table table = chowka_bara("c1,c1,c1,c1/c5,c5,c5,e3 1 4,8 - -");
  EXPECT_EQ(table.after("c1-e3 c1-c5"), "c1,c1,e3,c5/c5,c5,c5,e3 2 ? - -");
  EXPECT_THAT(table.refusal("c1xe3"), says(Code::false_capture, "safe square"));
}

TEST(ChowkaBara, TheCentreIsSafe) {
  EXPECT_EQ(chowka_bara("c1,c1,c1,c2/c5,c5,c5,c3 1 1 12 -").after("c2-c3"),
            "c1,c1,c1,c3/c5,c5,c5,c3 2 ? 12 -");
}

TEST(ChowkaBara, APlayersOwnTokensShareAnySquare) {
  const Table table = chowka_bara("c1,c1,c1,d1/c5,c5,c5,c5 1 1 - -");
  EXPECT_EQ(table.after("c1-d1"), "c1,c1,d1,d1/c5,c5,c5,c5 2 ? - -");
  EXPECT_THAT(table.refusal("c1xd1"), says(Code::false_capture, "no rival"));
}

TEST(ChowkaBara, WithGateWaitATokenStopsAtTheEndOfTheOuterRingUntilACapture) {
  const Table table = chowka_bara("c1,c1,c1,a1/c5,c5,c5,c5 1 2 - -");
  EXPECT_EQ(table.legal(), "c1-e1");
  EXPECT_THAT(table.refusal("a1-b2"), says(Code::no_capture_yet, "no capture yet"));
  EXPECT_THAT(table.refusal("a1-c1"), says(Code::no_capture_yet, "stop at b1"));
}

TEST(ChowkaBara, WithGateCircleATokenGoesRoundAgainUntilACapture) {
  const Table table = chowka_bara("c1,c1,c1,a1/c5,c5,c5,c5 1 3 - -", "gate=circle");
  EXPECT_EQ(table.legal(), "a1-d1 c1-e2");
  EXPECT_THAT(table.refusal("a1-b3"), says(Code::no_capture_yet, "round again"));
}

TEST(ChowkaBara, FromTheMoveAfterItsFirstCaptureAPlayerTurnsInside) {
  const Table table =
      chowka_bara("c1,c1,c1,b1/c5,c5,c5,d1 1 1,4 - -", "gate=circle").then("c1xd1 2:");
  EXPECT_EQ(table.after("b1-b3"), "c1,c1,d1,b3/c5,c5,c5,c5 1 4 1 -");
  EXPECT_THAT(table.refusal("b1-d1"), says(Code::must_turn_inside, "turn inside"));
}

TEST(ChowkaBara, TheRightToGoInsideOutlastsTheTokenThatEarnedIt) {
  EXPECT_EQ(chowka_bara("c1,c1,b5,b1/c5,c5,c5,c5 2 1 1 -").then("c5xb5 1: b5-a5 1:").legal(),
            "b1-b2 c1-d1");
}

TEST(ChowkaBara, TheCentreTakesAnExactCountAndKeepsItsTokens) {
  const Table table = chowka_bara("c1,c1,d2,c3/c5,c5,c5,c5 1 3 1 -");
  EXPECT_THAT(table.refusal("d2-c3"), says(Code::exact_count, "needs 2"));
  EXPECT_THAT(table.refusal("c3-c2"), says(Code::out_of_play, "stays there"));
}

TEST(ChowkaBara, FinishingDropsThePoolAndTheThrowsOwed) {
  EXPECT_EQ(chowka_bara("d4,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5 1 4,8,? 1 -").after("d4-c3"),
            "c3,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5 2 ? 1 1");
}

TEST(ChowkaBara, AFinishedSeatIsSkipped) {
  EXPECT_EQ(chowka_bara("c3,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5 3 1 1 1").after("c5-b5"),
            "c3,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,b5 2 ? 1 1");
}

TEST(ChowkaBara, TheFirstToFinishWins) {
  EXPECT_EQ(chowka_bara("c2,c3,c3,c3/c5,c5,c5,c5 1 1 1 -").then("c2-c3").result(), "1-0");
}

TEST(ChowkaBara, TheOthersPlayOnForPlacesUntilOneIsLeft) {
  const Table table = chowka_bara("c3,c3,c3,c3/e3,e3,e3,e3/c4,c3,c3,c3 3 1 13 1");
  EXPECT_EQ(table.result(), "*");
  EXPECT_EQ(table.then("c4-c3").result(), "2-0-1");
}

TEST(ChowkaBara, WhenNobodyCouldMoveThoseStillPlayingTie) {
  EXPECT_EQ(chowka_bara("a1,b1,b1,b1/d5,d5,d5,d5 1 1 - -").then("a1-b1").result(), "1/2-1/2");
  EXPECT_EQ(chowka_bara("c2,c3,c3,c3/e2,e2,e2,e2/d5,d5,d5,d5 1 1 1 -").then("c2-c3").result(),
            "2-1/2-1/2");
}

TEST(ChowkaBara, APoolHoldsAtMost64Throws) {
  Table table = chowka_bara("");
  for (int thrown = 0; thrown < 64; ++thrown) table = table.then("4:");
  EXPECT_THAT(table.refusal("4:"), says(Code::pool_too_large, "64"));
}

}  // namespace
}  // namespace kavade::test
