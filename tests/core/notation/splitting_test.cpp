#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

TEST(Splitting, AGameStartsAtATagThatFollowsMovetext) {
  const auto games = read_games(teen_goti_kgn("b2") + tag("Round", "2") + teen_goti_kgn("a1"));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[1].record.tag("Round"), "2");
}

TEST(Splitting, AGameWithNoMovesEndsAtASecondGameTag) {
  EXPECT_EQ(canonical_games(teen_goti_kgn("") + talluka_kgn("")),
            canonical_games(teen_goti_kgn("*") + talluka_kgn("*")));
  EXPECT_THAT(findings_in(teen_goti_kgn("") + talluka_kgn("")), IsEmpty());
}

TEST(Splitting, AGameStartsAtATurnNumberThatFollowsAResult) {
  EXPECT_EQ(canonical_games("1. b2 * 1. a1 *\n1. c3",
                            {.defaults = {value_or_throw(find_game("teen-goti"))}}),
            canonical_games(teen_goti_kgn("b2") + teen_goti_kgn("a1") + teen_goti_kgn("c3")));
}

TEST(Splitting, InputWithNoGameIsAnError) {
  for (const char* text : {"", " \n\n", "\uFEFF", "Only prose.", "[]", R"({"games": []})"}) {
    EXPECT_THAT(findings_in(text), only_says(Code::no_game)) << text;
  }
}

TEST(Splitting, ABinaryFileOrAChessFileGetsOneMessage) {
  EXPECT_THAT(findings_in(repeated("\x01\x02\xFE[\n", 100)), only_says(Code::not_text, "binary"));
  EXPECT_THAT(findings_in(repeated("[White \"North\"]\n[Black \"South\"]\n\n1. e4 e5 1-0\n\n", 3)),
              only_says(Code::chess_pgn));
}

}  // namespace
}  // namespace kavade::test
