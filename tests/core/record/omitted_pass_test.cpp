#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

std::string light_needs_a_one(std::string_view movetext) {
  return singhasan_kgn(movetext, tag("Setup", "24=LS,E=LP/LC 1 ?"));
}

std::string brown_has_no_push(std::string_view movetext) {
  return talluka_kgn(
      movetext,
      tag("Setup", "......../gb....../......../......../......../......../......../........ 2"));
}

TEST(OmittedPass, IsSuppliedBeforeTheNextSeatsThrow) {
  const std::string text = light_needs_a_one("1. 2: 2. 3: S3 *");
  EXPECT_THAT(findings_in(text), IsEmpty());
  EXPECT_EQ(canonical_movetext(text), "1. 2: pass\n2. 3: S3\n*");
}

TEST(OmittedPass, IsSuppliedBeforeAnExtraThrow) {
  EXPECT_EQ(canonical_movetext(light_needs_a_one("4: 1: SE 1-0")), "1. 4: pass 1: SE\n1-0");
}

TEST(OmittedPass, IsSuppliedForWhatIsLeftOfAPool) {
  EXPECT_EQ(canonical_movetext(chowka_bara_kgn("1. 4,1: a1-b1 2. 1: c5-b5",
                                               tag("Setup", "a1,b1,b1,b1/c5,c5,c5,c5 1 ? - -"))),
            "1. 4,1: a1-b1 pass\n2. 1: c5-b5\n*");
}

TEST(OmittedPass, IsSuppliedInAGameWithoutThrows) {
  const std::string text = brown_has_no_push("2. a7-b7 4. b7-c7 *");
  EXPECT_THAT(findings_in(text), IsEmpty());
  EXPECT_EQ(canonical_movetext(text), "1. pass 2. a7-b7 3. pass 4. b7-c7\n*");
}

TEST(OmittedPass, IsNotSuppliedWhenNoActionFollows) {
  EXPECT_EQ(canonical_movetext(light_needs_a_one("2: *")), "1. 2:\n*");
}

TEST(OmittedPass, IsNotSuppliedWhenAMoveIsLegal) {
  EXPECT_THAT(findings_in(light_needs_a_one("1: 3: S3 *")), only_says(Code::throw_not_owed));
}

TEST(OmittedPass, DoesNotShiftAnIllegalMoveToTheOtherSeat) {
  EXPECT_EQ(read_game(light_needs_a_one("2: SE *")).ruling.offender, 0);
  EXPECT_EQ(read_game(brown_has_no_push("b7-a7 *")).ruling.offender, 1);
}

}  // namespace
}  // namespace kavade::test
