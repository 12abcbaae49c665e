#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

TEST(EveryGame, APlayerWhoCanMoveMustMove) {
  EXPECT_THAT(teen_goti("").refusal("pass"), says(Code::must_move, "Green can move"));
  EXPECT_THAT(talluka("").refusal("--"), says(Code::must_move, "Green can move"));
  EXPECT_THAT(singhasan("- 2 3").refusal("pass"), says(Code::must_move, "Dark can move"));
  EXPECT_THAT(chowka_bara("").then("3:").refusal("pass"), says(Code::must_move, "Seat 1 can move"));
}

TEST(EveryGame, APlayerWhoCannotMovePasses) {
  const Table table = singhasan("24=LS,E=LP/LC 1 2");
  EXPECT_EQ(table.legal(), "pass");
  EXPECT_EQ(table.after("pass"), "24=LS,E=LP/LC 2 ?");
}

TEST(EveryGame, NothingFollowsTheEnd) {
  const Table won = teen_goti(".../rr./ggg 2");
  EXPECT_EQ(won.legal(), "");
  for (const char* action : {"c2", "pass", "3:"}) {
    EXPECT_THAT(won.refusal(action), says(Code::game_over, "Green has won")) << action;
  }
}

TEST(EveryGame, FourShellsScoreOneToFourOrEight) {
  EXPECT_EQ(singhasan("").legal(), "1: 2: 3: 4: 8:");
  EXPECT_EQ(chowka_bara("").legal(), "1: 2: 3: 4: 8:");
  for (const char* thrown : {"0:", "5:", "6:", "7:", "9:", "257:", "18446744073709551617:"}) {
    EXPECT_THAT(singhasan("").refusal(thrown), says(Code::bad_throw, "1, 2, 3, 4 or 8")) << thrown;
  }
}

TEST(EveryGame, AThrowComesBeforeAMoveOrAPass) {
  EXPECT_THAT(singhasan("").refusal("S3"), says(Code::throw_owed, "Light must throw"));
  EXPECT_THAT(chowka_bara("").refusal("pass"), says(Code::throw_owed, "Seat 1 must throw"));
}

TEST(EveryGame, AThrowIsMadeOnlyWhenOwed) {
  EXPECT_THAT(chowka_bara("").then("3:").refusal("2:"), says(Code::throw_not_owed, "3 to spend"));
}

TEST(EveryGame, TeenGotiAndTallukaHaveNoThrows) {
  EXPECT_THAT(teen_goti("").refusal("3:"), says(Code::no_throws, "without throws"));
  EXPECT_THAT(talluka("").refusal("3:"), says(Code::no_throws, "without throws"));
}

TEST(EveryGame, AThirdOccurrenceDoesNotEndTheGameByItself) {
  const char* round_trip = "a1-a2 c3-c2 a2-a1 c2-c3";
  const Table third = teen_goti("rgr/.../grg 1").then(round_trip).then(round_trip);
  EXPECT_EQ(third.result(), "*");
  EXPECT_EQ(third.after("a1-a2"), "rgr/g../.rg 2");
}

TEST(EveryGame, AnUnreadableMoveIsShownTheGamesOwnForms) {
  EXPECT_THAT(talluka("").refusal("Nf3"), says(Code::unreadable_token, "c7-c6"));
  EXPECT_THAT(singhasan("- 1 3").refusal("b2"), says(Code::unreadable_token, "S3"));
}

}  // namespace
}  // namespace kavade::test
