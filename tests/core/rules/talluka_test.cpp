#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

/// Rank 4 is `row`, and Green is to play. The pair on rank 7 keeps the position alive.
std::string with_row(const std::string& row, const std::string& seat = "1") {
  return "......../.gb...../......../......../" + row + "/......../......../........ " + seat;
}

/// Ranks 4, 3 and 2, with Green to play.
Table with_rows(const std::string& rows) {
  return talluka("......../.gb...../......../......../" + rows + "/........ 1");
}

TEST(Talluka, GreenStartsFromTheDefaultLayout) {
  EXPECT_EQ(talluka("").text(),
            "......../.Gg..gB./.bg..bb./...gb.../...bg.../.bb..gb./.Bg..gG./........ 1");
}

TEST(Talluka, APushMovesTheWholeUnbrokenChainOneSquare) {
  EXPECT_EQ(talluka(with_row("gbg..b..")).after("a4-b4"), with_row(".gbg.b..", "2"));
}

TEST(Talluka, PushesRunAlongRowsAndColumnsFromEitherEnd) {
  EXPECT_EQ(talluka(with_row(".....bg.")).after("g4-f4"), with_row("....bg..", "2"));
  EXPECT_EQ(with_rows("......../....b.../....g...").after("e2-e3"),
            "......../.gb...../......../......../....b.../....g.../......../........ 2");
  EXPECT_EQ(talluka("").after("c7-c6"),
            "......../.G...gB./.bg..bb./..ggb.../...bg.../.bb..gb./.Bg..gG./........ 2");
}

TEST(Talluka, APushIsOneSquareAndNeverDiagonal) {
  const Table table = talluka(with_row(".gb....."));
  EXPECT_THAT(table.refusal("b4-d4"), says(Code::not_a_push, "one square"));
  EXPECT_THAT(table.refusal("b4-c5"), says(Code::not_a_push, "row or column"));
  EXPECT_THAT(table.refusal("h4-i4"), says(Code::no_such_square, "a1 to h8"));
}

TEST(Talluka, OnlyAnOutermostIdeaPushesAndOnlyAwayFromItsEnd) {
  EXPECT_THAT(talluka(with_row("b.gb....")).refusal("c4-d4"), says(Code::not_outermost, "a4"));
  EXPECT_THAT(talluka(with_row(".gb.....")).refusal("b4-a4"), says(Code::not_outermost, "c4"));
}

TEST(Talluka, OnlyTheIdeaNearerItsOwnEndPushes) {
  EXPECT_THAT(talluka(with_row("..gb..b.")).refusal("c4-d4"),
              says(Code::not_nearer_end, "c4 is 2 squares from its end, and g4 is 1"));
}

TEST(Talluka, AtEqualDistanceEachEndPushesForItsOwner) {
  EXPECT_EQ(talluka(with_row("..bggb..", "2")).legal(), "c4-d4 f4-e4");
  EXPECT_EQ(talluka(with_row("...gb...", "1")).legal(), "b7-c7 d4-e4");
  EXPECT_EQ(talluka(with_row("...gb...", "2")).legal(), "e4-d4");
}

TEST(Talluka, OnlyItsOwnerUsesAPusher) {
  const Table table = talluka(with_row(".bg....."));
  EXPECT_THAT(table.refusal("b4-c4"), says(Code::not_your_piece, "Brown's"));
  EXPECT_THAT(table.refusal("a4-b4"), says(Code::empty_square, "no idea on a4"));
}

TEST(Talluka, TheNextSquareMustHoldAnIdea) {
  EXPECT_THAT(talluka(with_row(".g.b....")).refusal("b4-c4"),
              says(Code::nothing_to_push, "c4 is empty"));
}

TEST(Talluka, NoIdeaLeavesTheBoard) {
  EXPECT_THAT(talluka(with_row("gbgbgbgb")).refusal("a4-b4"), says(Code::off_the_board, "edge"));
}

TEST(Talluka, AChainMayNotHoldAnOpponentsFixedIdea) {
  EXPECT_THAT(talluka(with_row(".gbB....")).refusal("b4-c4"),
              says(Code::fixed_idea, "Brown's fixed idea on d4"));
  EXPECT_EQ(talluka(with_row(".gb.B...")).after("b4-c4"), with_row("..gbB...", "2"));
}

TEST(Talluka, APlayersOwnFixedIdeasPushAndArePushed) {
  EXPECT_EQ(talluka(with_row(".GbG....")).after("b4-c4"), with_row("..GbG...", "2"));
}

TEST(Talluka, WithRimClosedNoPushFillsASquareOnTheRim) {
  EXPECT_EQ(talluka(with_row(".gbgbgb.")).after("b4-c4"), with_row("..gbgbgb", "2"));
  EXPECT_THAT(talluka(with_row(".gbgbgb."), "rim=closed").refusal("b4-c4"),
              says(Code::closed_rim, "fill h4"));
}

TEST(Talluka, NothingIsCaptured) {
  EXPECT_THAT(talluka("").refusal("c7xc6"), says(Code::false_capture, "has none"));
}

TEST(Talluka, FourInARowWinFixedIdeasIncluded) {
  EXPECT_EQ(talluka(with_row("gG.gG...")).then("a4-b4").result(), "1-0");
}

TEST(Talluka, FourInAColumnWin) {
  EXPECT_EQ(talluka("......../......../..g...../..g...../gg....../..g...../......../........ 1")
                .then("a4-b4")
                .result(),
            "1-0");
}

TEST(Talluka, FiveSideBySideDoNotWin) {
  EXPECT_EQ(talluka(with_row("gg.ggg..")).then("a4-b4").result(), "*");
}

TEST(Talluka, ADiagonalOrARunOverTheEdgeIsNoFour) {
  EXPECT_EQ(
      talluka("......../.gb...../....g.../...g..../..g...../.g....../......../........ 1").result(),
      "*");
  EXPECT_EQ(with_rows("gg....../......gg/........").result(), "*");
}

TEST(Talluka, APushThatMakesTheOpponentsFourLoses) {
  EXPECT_EQ(talluka(with_row("gbb.bb..")).then("a4-b4").result(), "0-1");
}

TEST(Talluka, TheMoverLosesADoubleFour) {
  EXPECT_EQ(with_rows(".bb.b.../.ggbg.../...g....").then("d2-d3").result(), "0-1");
}

TEST(Talluka, APlayerWithNoPushPasses) {
  EXPECT_EQ(talluka(with_row("........", "2")).legal(), "pass");
}

TEST(Talluka, WhenNeitherSideHasAPushTheyTie) {
  const Table dead =
      talluka("......../......../......../......../gb.B..../......../......../........ 1")
          .then("a4-b4");
  EXPECT_EQ(dead.result(), "1/2-1/2");
  EXPECT_THAT(dead.refusal("pass"), says(Code::game_over, "no player can move"));
}

}  // namespace
}  // namespace kavade::test
