#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

TEST(Variations, OneThatOpensWithAMoveReplacesTheMoveBeforeItWithTheSameThrow) {
  const ReadGame game = read_game(singhasan_kgn("3: S3 (P3 2: S2) 1: S1 *"));
  ASSERT_THAT(game.findings, IsEmpty());
  ASSERT_EQ(game.record.main[1].notes().variations.size(), 1U);
  EXPECT_EQ(game.record.main[1].notes().variations[0].size(), 3U);
  EXPECT_EQ(game.record.final_state()->text(), "1=DS,3=LS 1 ?");
  EXPECT_THAT(findings_in(singhasan_kgn("3: S3 (P2) *")), only_says(Code::wrong_distance));
}

TEST(Variations, OneThatOpensWithAThrowReplacesTheLatestRunOfThrows) {
  const ReadGame game = read_game(chowka_bara_kgn("4,2: c1-e3 e3-e5 (1: c1-d1 1: c5-b5) *"));
  ASSERT_THAT(game.findings, IsEmpty());
  EXPECT_EQ(game.record.main[0].notes().variations.size(), 1U);
}

TEST(Variations, AMoveEndsARunOfThrows) {
  const ReadGame game = read_game(chowka_bara_kgn("4: c1-e3 2: e3-e5 (1: e3-e4) *"));
  ASSERT_THAT(game.findings, IsEmpty());
  EXPECT_EQ(game.record.main[2].notes().variations.size(), 1U);
}

TEST(Variations, EitherKindMayOpenWithItsTurnsNumber) {
  EXPECT_THAT(findings_in(singhasan_kgn("1. 3: S3 2. 2: S2 (2. 1: S1) (2... P2 3. 1: S4) *")),
              IsEmpty());
  EXPECT_THAT(findings_in(teen_goti_kgn("1. b2 2. a1 (2. a2 3. a1) 3. c1 *")), IsEmpty());
}

TEST(Variations, SeveralMayReplaceOneMoveAndTheyNest) {
  EXPECT_EQ(canonical_movetext(teen_goti_kgn("b2 (a1 b2 (c3 b2)) (a2) a1")),
            "1. b2 (1. a1 2. b2 (2. c3 3. b2)) (1. a2) 2. a1\n*");
}

TEST(Variations, TheyNest256Deep) {
  const std::string text = teen_goti_kgn("b2 " + repeated("(a1 ", 256) + repeated(")", 256));
  EXPECT_THAT(findings_in(text), IsEmpty());
  EXPECT_EQ(canonical_games(converted(text, Format::jsonl)), canonical_games(text));
}

TEST(Variations, OneWithNothingToReplaceIsAnError) {
  EXPECT_THAT(findings_in(singhasan_kgn("3: (S3) P3 *")), only_says(Code::nothing_to_replace));
  EXPECT_THAT(findings_in(singhasan_kgn("S3 (2: S2) *", tag("Setup", "- 1 3"))),
              only_says(Code::nothing_to_replace));
}

TEST(Variations, EachLineIsCheckedUpToItsFirstError) {
  EXPECT_THAT(findings_in(teen_goti_kgn("b2 (d4 d5) a1 (b2 b2) a1 a1 *")),
              has_codes({Code::no_such_square, Code::occupied_point, Code::occupied_point}));
}

TEST(Variations, OneMayFollowTheWinningMove) {
  EXPECT_THAT(findings_in(teen_goti_kgn(green_wins("(c3 c2) 1-0"))), IsEmpty());
}

TEST(Variations, TheSeedBindsOnlyTheMainLine) {
  const std::string seed = tag("Seed", "1234567");
  EXPECT_THAT(findings_in(singhasan_kgn("2: S2 (1: S1) 2: C2 3: P3 *", seed)), IsEmpty());
  EXPECT_THAT(findings_in(singhasan_kgn("2: S2 (1: S1) 2: C2 1: P1 *", seed)),
              only_says(Code::seed_mismatch, "3 here, not 1"));
}

}  // namespace
}  // namespace kavade::test
