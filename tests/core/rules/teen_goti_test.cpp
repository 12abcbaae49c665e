#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

TEST(TeenGoti, GreenPlacesFirstOnAnyPoint) {
  EXPECT_EQ(teen_goti("").legal(), "a1 a2 a3 b1 b2 b3 c1 c2 c3");
  EXPECT_EQ(teen_goti("").after("a1 c3"), "..r/.../g.. 1");
}

TEST(TeenGoti, TheBoardHasNinePoints) {
  EXPECT_THAT(teen_goti("").refusal("d1"), says(Code::no_such_square, "a1 to c3"));
  EXPECT_THAT(teen_goti("").refusal("a0"), says(Code::no_such_square, "a0"));
}

TEST(TeenGoti, ATokenGoesOnlyOnAnEmptyPoint) {
  EXPECT_THAT(teen_goti(".../.g./... 2").refusal("b2"), says(Code::occupied_point, "Green's"));
  EXPECT_THAT(teen_goti("rgr/.../grg 1").refusal("a1-b1"), says(Code::occupied_point, "Red's"));
}

TEST(TeenGoti, AllThreeArePlacedBeforeOneMoves) {
  EXPECT_THAT(teen_goti("..r/.../g.. 1").refusal("a1-a2"), says(Code::must_place, "2 tokens"));
}

TEST(TeenGoti, ThereIsNoFourthToken) {
  EXPECT_THAT(teen_goti("rgr/.../grg 1").refusal("b2"), says(Code::all_placed, "all three"));
}

TEST(TeenGoti, ATokenStepsAlongALineToTheNextPoint) {
  const Table table = teen_goti("rgr/.../grg 1");
  EXPECT_EQ(table.legal(), "a1-a2 a1-b2 b3-b2 c1-b2 c1-c2");
  EXPECT_THAT(table.refusal("a1-c2"), says(Code::not_adjacent, "not next to a1"));
}

TEST(TeenGoti, OnlyTheLongDiagonalsAreLines) {
  EXPECT_THAT(teen_goti("rgr/.../grg 1").refusal("b3-a2"), says(Code::not_adjacent, "a line"));
}

TEST(TeenGoti, APlayerMovesOnlyTheirOwnTokens) {
  const Table table = teen_goti("rgr/.../grg 1");
  EXPECT_THAT(table.refusal("b1-b2"), says(Code::not_your_piece, "Red's"));
  EXPECT_THAT(table.refusal("a2-b2"), says(Code::empty_square, "no token on a2"));
}

TEST(TeenGoti, NothingIsCaptured) {
  EXPECT_THAT(teen_goti("rgr/.../grg 1").refusal("a1xa2"), says(Code::false_capture, "has none"));
}

TEST(TeenGoti, ThreeOnALineWinsWhilePlacing) {
  EXPECT_EQ(teen_goti("").then("a1 a2 b1 b2 c1").result(), "1-0");
  EXPECT_EQ(teen_goti("").then("a1 c1 a2 c2 b2 c3").result(), "0-1");
  EXPECT_EQ(teen_goti("").then("a1 a2 b2 b1 c3").result(), "1-0");
  EXPECT_EQ(teen_goti("").then("a3 a2 b2 b1 c1").result(), "1-0");
}

TEST(TeenGoti, ThreeOnALineWinsAfterAStep) {
  EXPECT_EQ(teen_goti("rr./r.g/gg. 1").then("c2-c1").result(), "1-0");
}

TEST(TeenGoti, WithCentreBarredOnlyTheFirstTokenAvoidsTheCentre) {
  const Table start = teen_goti("", "centre=barred");
  EXPECT_THAT(start.refusal("b2"), says(Code::centre_barred, "first token"));
  EXPECT_EQ(start.after("a1 b2"), ".../.r./g.. 1");
  EXPECT_EQ(start.after("a1 a2 b2"), ".../rg./g.. 2");
}

}  // namespace
}  // namespace kavade::test
