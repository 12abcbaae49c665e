#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

TEST(MoveText, SinghasanSignsAndStackMayBeLeftOut) {
  const Table table = singhasan("5=LP/LS,6=DP/DS 1 8");
  for (const char* form : {"P6", "p6", "P^6", "Px6", "Px^6", "P-6", "P×6", "p^X6=dp/lp"}) {
    EXPECT_EQ(table.spelling(form), "P^x6=DP/LP") << form;
  }
}

TEST(MoveText, AStackOfOneAndTheWordEndAreRead) {
  EXPECT_EQ(singhasan("- 1 3").spelling("S3=LS"), "S3");
  EXPECT_EQ(singhasan("24=LP 1 1").spelling("PEnd"), "PE");
  EXPECT_EQ(singhasan("24=LP 1 1").spelling("pe"), "PE");
}

TEST(MoveText, ACaptureOrAStackThatIsWrittenMustBeTrue) {
  const Table table = singhasan("3=DP 1 3");
  EXPECT_THAT(table.refusal("Sx3"), says(Code::false_capture, "captures nothing"));
  EXPECT_THAT(table.refusal("S3=LS/DP"), says(Code::wrong_stack, "DP/LS, bottom first"));
  EXPECT_THAT(table.refusal("S3=LS"), says(Code::wrong_stack, "DP/LS"));
}

TEST(MoveText, TheLinkBetweenTwoSquaresMayBeLeftOut) {
  for (const char* form : {"c1e1", "c1-e1", "C1XE1", "c1×e1", "c1–e1"}) {
    EXPECT_EQ(chowka_bara("c1,c1,c1,c1/c5,c5,c5,e1 1 2 - -").spelling(form), "c1xe1") << form;
  }
  EXPECT_EQ(teen_goti("rgr/.../grg 1").spelling("A1a2"), "a1-a2");
  EXPECT_EQ(talluka("").spelling("C7C6"), "c7-c6");
}

TEST(MoveText, TwoDashesAreAPass) {
  for (const char* form : {"--", "PASS"}) {
    EXPECT_EQ(singhasan("24=LS,E=LP/LC 1 2").spelling(form), "pass") << form;
  }
}

}  // namespace
}  // namespace kavade::test
