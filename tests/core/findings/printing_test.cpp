#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

std::string printed_findings(const std::string& text) {
  std::string out;
  visit_entries(text, {.file = "round2.kgn"}, [&](const ParsedGame& parsed) {
    for (const Finding& finding : parsed.reading.findings) {
      append_finding(out, finding, parsed.origin, {});
    }
  });
  return out;
}

TEST(Printing, AFindingReadsLikeACompilers) {
  EXPECT_EQ(printed_findings(singhasan_kgn(
                "1. 2: P9", tag("Rules", "path=24") + tag("Setup", "7=LP/DS,12=LS 1 ?"))),
            "round2.kgn:2:7: error: Light's Prince on 7 is blocked by Dark's Soldier "
            "[blocked-piece]\n"
            "    2 | 1. 2: P9\n"
            "      |       ^~\n"
            "      = game 1, turn 1; legal here: C2, S14\n");
}

TEST(Printing, ColumnsCountCharacters) {
  EXPECT_THAT(findings_in(teen_goti_kgn("b2 {कवडे} b2")),
              ElementsAre(says_at(Code::occupied_point, 2, 11)));
}

TEST(Printing, ControlCharactersFromARecordAreEscaped) {
  EXPECT_THAT(printed_findings(teen_goti_kgn("b2 \x1b]0;title\a")),
              AllOf(HasSubstr("\\x1b"), Not(HasSubstr("\x1b")), Not(HasSubstr("\a"))));
}

TEST(Printing, ALongLineIsCutToAWindow) {
  const std::string padding = "{" + std::string(5000, 'z') + "}";
  const std::string out = printed_findings(teen_goti_kgn("b2 " + padding + " b2 " + padding));
  EXPECT_THAT(out, HasSubstr("zz} b2 {zz"));
  EXPECT_LT(out.size(), 1000U);
}

}  // namespace
}  // namespace kavade::test
