#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

void expect_whole_neighbours(const std::string& good, const std::string& bad) {
  const std::string whole = canonical_games(good).at(0);
  EXPECT_THAT(canonical_games(good + bad + good), ElementsAre(whole, StartsWith("error:"), whole))
      << bad.substr(0, 200);
}

TEST(Recovery, OneBadGameNeverCostsAnother) {
  for (const std::string& bad :
       {teen_goti_kgn("b2 b2 *"), teen_goti_kgn("b2 {open"), teen_goti_kgn("b2 {open {shut} *"),
        teen_goti_kgn("b2 (a1 (c3"), teen_goti_kgn("b2 ) } *"), teen_goti_kgn("b2 * {open"),
        teen_goti_kgn("b2 \"quoted *"), teen_goti_kgn("b2 *", "[Event \"Winter"),
        teen_goti_kgn("b2 \xFF\x01 *"), kgn("Ludo", "6: go *", ""), std::string("[Game \"Tee\n")}) {
    expect_whole_neighbours(singhasan_kgn("1. 3: S3 {Fine.} *"), bad);
  }
}

TEST(Recovery, WhatIsLeftOpenIsReportedWhereItWasOpened) {
  EXPECT_THAT(
      findings_in(teen_goti_kgn("b2 {open\na1 *") + teen_goti_kgn("b2 (a1\nc3 *") +
                  teen_goti_kgn("b2 {shut} *")),
      ElementsAre(says_at(Code::unclosed_comment, 2, 4), says_at(Code::unclosed_variation, 5, 4)));
}

TEST(Recovery, TwoTagLinesInARowBreakOffAnOpenComment) {
  const auto games =
      read_games(teen_goti_kgn("b2 {open") + tag("Round", "2") + "\n" + teen_goti_kgn("a1 {shut}"));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_THAT(games[1].findings, IsEmpty());
  EXPECT_EQ(games[1].record.tag("Round"), "2");
}

TEST(Recovery, ABrokenTagWithABracketInItIsOneError) {
  EXPECT_THAT(findings_in(teen_goti_kgn("b2 *", "[Event Cup [open] final]\n" + tag("Round", "2"))),
              only_says(Code::bad_tag));
}

TEST(Recovery, ACommentPartsTagsOnlyWhenASecondGameTagIsToCome) {
  for (const std::string comment : {"; board 3\n", "{board 3}\n"}) {
    const std::string commented = tag("Game", "Teen Goti") + "\n" + comment;
    const std::string round = tag("Round", "2") + "\n";
    EXPECT_EQ(read_game(commented + round + "b2 *").record.tag("Round"), "2");
    EXPECT_EQ(read_games(commented + round + teen_goti_kgn("b2 *")).at(1).record.tag("Round"), "2");
    EXPECT_THAT(findings_in(commented + round + teen_goti_kgn("b2 *")), IsEmpty());
  }
}

TEST(Recovery, FormattingLeavesABadGameAsItWasTyped) {
  const std::string good = teen_goti_kgn("B2 A1");
  const std::string bad = kgn("tin  guti", "1.b2   2.B2 {Oops}\t*", "");
  const std::string canonical = converted(good, Format::kgn);
  EXPECT_EQ(converted(good + bad + good, Format::kgn), canonical + bad + "\n" + canonical);
}

TEST(Recovery, OneBadJsonLineNeverCostsAnother) {
  for (const std::string& bad :
       {teen_goti_json(R"({"move": "d4"})"), teen_goti_json(R"({"move": "b2)"),
        teen_goti_json(R"({"move": "b2"}}})"), teen_goti_json(R"({"move": "b2"}]])"),
        teen_goti_json(repeated("[", 2000)), std::string("{\"game\": \"teen-\n"),
        std::string("not JSON\n")}) {
    expect_whole_neighbours(teen_goti_json(R"({"move": "b2"})"), bad);
  }
}

TEST(Recovery, FarTooMuchOfAnythingIsOneError) {
  EXPECT_THAT(findings_in(teen_goti_kgn("b2 " + repeated("(a1 ", 5000))),
              only_says(Code::nesting_too_deep));
  EXPECT_THAT(findings_in(chowka_bara_kgn(repeated("4,", 5000) + "1: *")),
              only_says(Code::pool_too_large));
  EXPECT_THAT(findings_in(teen_goti_json(repeated("[", 5000) + repeated("]", 5000))),
              only_says(Code::nesting_too_deep));
}

}  // namespace
}  // namespace kavade::test
