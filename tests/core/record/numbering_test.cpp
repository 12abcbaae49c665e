#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

TEST(Numbering, NumbersAreOptional) {
  EXPECT_THAT(findings_in(teen_goti_kgn("b2 a1 3. c1 a3 *")), IsEmpty());
}

TEST(Numbering, ATurnIncludesItsExtraThrows) {
  EXPECT_THAT(findings_in(singhasan_kgn("1. 4: S4 8: S12 1: S13 2. 2: S2 3. 1: P1 *")), IsEmpty());
}

TEST(Numbering, ANumberInsideATurnIsAnError) {
  EXPECT_THAT(findings_in(singhasan_kgn("1. 4: S4 2. 3: S3 *")),
              ElementsAre(says_at(Code::number_inside_turn, 2, 10)));
  EXPECT_THAT(findings_in(chowka_bara_kgn("1. 4,2: c1-e3 2. 1: c5-b5 *")),
              only_says(Code::number_inside_turn, "2 to spend"));
}

TEST(Numbering, ThreeDotsResumeATurn) {
  EXPECT_THAT(findings_in(singhasan_kgn("1. 4: S4 {Again.} 1... 3: S7 2. 1: S1 *")), IsEmpty());
}

TEST(Numbering, CountingOnFromASlipIsNotAnother) {
  EXPECT_THAT(findings_in(teen_goti_kgn("1. b2 2. a1 4. c1 5. a3 6. a2 *")),
              ElementsAre(says_at(Code::turn_number, 2, 13)));
}

TEST(Numbering, GoingBackToTheTrueCountIsNotAnotherSlip) {
  EXPECT_THAT(findings_in(teen_goti_kgn("1. b2 2. a1 8. c1 4. a3 5. a2 *")),
              only_says(Code::turn_number, "turn 3, but it is numbered 8"));
}

TEST(Numbering, EachSlipIsAWarning) {
  const ReadGame game = read_game(teen_goti_kgn("1. b2 3. a1 4. c1 7. a3 8. a2 *"));
  EXPECT_THAT(game.findings, has_codes({Code::turn_number, Code::turn_number}));
  EXPECT_TRUE(game.is_valid_game);
}

TEST(Numbering, TheFirstNumberIsFreeOnlyAfterASetup) {
  const std::string setup = tag("Setup", "..r/.g./... 1");
  EXPECT_THAT(findings_in(teen_goti_kgn("17. a1 18. c1 *", setup)), IsEmpty());
  EXPECT_THAT(findings_in(teen_goti_kgn("17. a1 19. c1 *", setup)), only_says(Code::turn_number));
  EXPECT_THAT(findings_in(teen_goti_kgn("17. a1 18. c1 *")), only_says(Code::turn_number));
}

TEST(Numbering, AGameMayCountRounds) {
  EXPECT_THAT(findings_in(teen_goti_kgn("1. b2 a1 2. c1 {Threat.} 2... a3 3. a2 *")), IsEmpty());
  EXPECT_THAT(findings_in(chowka_bara_kgn("1. 1: c1-d1 1: e3-e4 1: c5-b5 2. 1: d1-e1 *",
                                          tag("Rules", "players=3"))),
              IsEmpty());
}

TEST(Numbering, AGameIsReadTheWayThatGivesFewerWarnings) {
  EXPECT_THAT(findings_in(teen_goti_kgn("1. a1 b1 2. c1 a3 3. b3 c3 5. a1-a2 c3-c2 6. a2-a1 *")),
              only_says(Code::turn_number, "round 4"));
}

TEST(Numbering, TheCanonicalFormCountsTurnsFromOne) {
  EXPECT_EQ(canonical_movetext(teen_goti_kgn("1. b2 a1 2. c1 a3")), "1. b2 2. a1 3. c1 4. a3\n*");
  EXPECT_EQ(canonical_movetext(teen_goti_kgn("17. a1 18. c1", tag("Setup", "..r/.g./... 1"))),
            "1. a1 2. c1\n*");
}

}  // namespace
}  // namespace kavade::test
