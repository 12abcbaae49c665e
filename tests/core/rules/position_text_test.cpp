#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

struct ImpossiblePosition {
  const char* game;
  const char* position;
  const char* reason;
};

TEST(PositionText, WhatTheRulesCouldNotHoldIsRefusedWithTheReason) {
  const std::vector<ImpossiblePosition> cases{
      {"singhasan", "3=LP,5=LP 1 ?", "Light's Prince is named twice"},
      {"singhasan", "3=LP,3=LS 1 ?", "square 3 is named twice"},
      {"singhasan", "3=LS/DP 1 ?", "on a smaller piece"},
      {"singhasan", "3=LP/DC/LS 1 ?", "sandwich"},
      {"singhasan", "25=LP 1 ?", "no square 25"},
      {"singhasan", "0=LP 1 ?", "no square 0"},
      {"singhasan", "E=LC 1 ?", "before Light's Prince"},
      {"singhasan", "E=LP/LC/LS,E=DP/DC/DS 1 -", "both sides have won"},
      {"singhasan", "- 1 2,4", "one throw at a time"},
      {"singhasan", "- 1 -", "not over"},
      {"singhasan", "- 3 ?", "no seat 3"},
      {"teen-goti", "gg./gg./rr. 2", "more than three"},
      {"teen-goti", "gg./.../... 2", "place in turn"},
      {"teen-goti", "ggg/rrr/... 1", "both sides"},
      {"teen-goti", ".../.../... 0", "no seat 0"},
      {"chowka-bara", "c1,c1,c1,c1,c1/c5,c5,c5,c5 1 ? - -", "5 tokens"},
      {"chowka-bara", "c1,c1,c1/c5,c5,c5,c5 1 ? - -", "3 tokens"},
      {"chowka-bara", "c1,c1,c1,c1 1 ? - -", "1 seat"},
      {"chowka-bara", "c1,c1,c1,f1/c5,c5,c5,c5 1 ? - -", "f1 is not on the board"},
      {"chowka-bara", "c1,c1,c1,d1/c5,c5,c5,d1 1 ? - -", "share d1"},
      {"chowka-bara", "c1,c1,c1,b2/c5,c5,c5,c5 1 ? 2 -", "has not captured"},
      {"chowka-bara", "c1,c1,c1,c1/c5,c5,c5,c5 1 ? 11 -", "listed twice"},
      {"chowka-bara", "c1,c1,c1,c1/c5,c5,c5,c5 1 ? 3 -", "no seat 3"},
      {"chowka-bara", "c1,c1,c1,c1/c5,c5,c5,c5 2 ? 1 1", "finished"},
      {"chowka-bara", "c3,c3,c3,c3/c5,c5,c5,c5 2 ? 1 -", "finished"},
      {"chowka-bara", "c3,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5 1 ? 1 1", "has finished"},
      {"chowka-bara", "c1,c1,c1,c1/c5,c5,c5,c5 1 - - -", "not over"},
      {"talluka", "gggggggg/ggg...../......../......../......../......../......../........ 1",
       "more than ten"},
  };
  for (const auto& [game, position, reason] : cases) {
    EXPECT_THAT(setup_refusal(game, "", position), says(Code::impossible_position, reason))
        << position;
  }
}

TEST(PositionText, TextOfAnotherFormIsShownAnExample) {
  for (const GameInfo* game : all_games()) {
    for (const char* text : {"start", "- 1", "- 1 7", ".../... 1", "c1/c5 1 ?"}) {
      EXPECT_THAT(setup_refusal(game->id, "", text),
                  says(Code::bad_position, std::string(game->position_example)))
          << text;
    }
  }
}

TEST(PositionText, EachGamesExampleIsCanonical) {
  for (const GameInfo* game : all_games()) {
    EXPECT_EQ(value_or_throw(make_state(game->id, "", game->position_example))->text(),
              game->position_example);
  }
}

TEST(PositionText, ListsAreWrittenInOrderHoweverTheyWereRead) {
  EXPECT_EQ(singhasan("e=lp,12=lc,7=dp/ls 2 ?").text(), "7=DP/LS,12=LC,E=LP 2 ?");
  EXPECT_EQ(chowka_bara("B2,e3,c1,c1/a4,c5,c5,c5 1 ?,4,2 21 -").text(),
            "c1,c1,e3,b2/c5,c5,c5,a4 1 2,4,? 12 -");
  EXPECT_EQ(teen_goti("..R/.G./... 1").text(), "..r/.g./... 1");
}

TEST(PositionText, TheSeatsMustMatchAPlayersOption) {
  EXPECT_THAT(setup_refusal("chowka-bara", "players=3", "c1,c1,c1,c1/c5,c5,c5,c5 1 ? - -"),
              says(Code::impossible_position, "players=3"));
}

}  // namespace
}  // namespace kavade::test
