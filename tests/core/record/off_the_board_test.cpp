#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

std::string ending(std::string_view how) { return tag("Termination", how); }

TEST(OffTheBoard, ScoresMayAddUpToLessThanUsual) {
  for (const char* result : {"0-0", "1/2-0"}) {
    const ReadGame game = read_game(teen_goti_kgn(result, ending("no show")));
    EXPECT_THAT(game.findings, IsEmpty());
    EXPECT_EQ(result_text(game.ruling.result), result);
    EXPECT_THAT(findings_in(teen_goti_kgn(result)), only_says(Code::bad_result, "less than usual"));
  }
  EXPECT_THAT(findings_in(teen_goti_kgn("1-1/2", ending("no show"))), only_says(Code::bad_result));
  EXPECT_THAT(
      findings_in(chowka_bara_kgn("3-3-0-0", tag("Rules", "players=4") + ending("abandoned"))),
      only_says(Code::bad_result));
}

TEST(OffTheBoard, AByeInChowkaBaraMayScoreThreeWithOneName) {
  const std::string bye = tag("Player1", "North club") + ending("bye");
  EXPECT_THAT(findings_in(chowka_bara_kgn("3-0", bye)), IsEmpty());
  EXPECT_THAT(findings_in(chowka_bara_kgn("4-0", bye)), only_says(Code::bad_result));
  EXPECT_THAT(findings_in(talluka_kgn("3-0", bye)), only_says(Code::bad_result));
  EXPECT_THAT(findings_in(chowka_bara_kgn("3-0", bye + tag("Player2", "Hill club"))),
              only_says(Code::bad_result));
}

TEST(OffTheBoard, AByeThatLeavesItsPlayerInDoubtGetsAWarning) {
  const std::string both =
      tag("Player1", "North club") + tag("Player2", "Hill club") + ending("bye");
  EXPECT_THAT(findings_in(talluka_kgn("1/2-1/2", both)),
              only_says(Code::doubtful_bye, "score the same"));
  EXPECT_THAT(findings_in(talluka_kgn("0-1", replaced(both, "Hill club", "No opponent"))),
              only_says(Code::doubtful_bye, "empty seat"));
  EXPECT_THAT(findings_in(talluka_kgn("1-0", both)), IsEmpty());
}

TEST(OffTheBoard, ARulingMustStartWithAResultForTheSeats) {
  for (const char* ruling :
       {"0-1 appeal", "0-0, both late", "1/2-0", "1:0", "* replay it", "1-0 - 2 warnings"})
    EXPECT_THAT(findings_in(teen_goti_kgn("*", tag("Ruling", ruling))), IsEmpty()) << ruling;
  for (const char* ruling : {"appeal", "1-1", "1-0-2", "1-0.5", "1-00"})
    EXPECT_THAT(findings_in(teen_goti_kgn("*", tag("Ruling", ruling))), only_says(Code::bad_ruling))
        << ruling;
}

TEST(OffTheBoard, UsualWordsAreReadAsOurs) {
  for (const char* word : {"Walkover", "default", "Absent", "forfeit"})
    EXPECT_EQ(read_game(talluka_kgn("1-0", ending(word))).record.termination, "no show");
  EXPECT_EQ(read_game(talluka_kgn("c7-c6 1-0", ending("Resigned"))).record.termination,
            "resignation");
  EXPECT_EQ(read_game(talluka_kgn("½-½", ending("Draw agreed"))).record.termination, "agreement");
  EXPECT_THAT(findings_in(talluka_kgn("c7-c6 1-0", ending("forfeit"))),
              only_says(Code::unknown_termination));
}

TEST(Messages, OfferOnlyANameThatIsNear) {
  for (const std::string& text :
       {talluka_kgn("1-0", ending("rain")), kgn("ಪಗಡೆ", "*", ""), kgn("Ludo", "*", ""),
        talluka_kgn("*", tag("Rules", "size=9")), talluka_kgn("*", tag("Rules", "rim=yes"))}) {
    EXPECT_THAT(findings_in(text).at(0).message, Not(HasSubstr("did you mean")));
  }
  EXPECT_THAT(findings_in(kgn("ಚೌಕಾಬರ", "*", "")),
              only_says(Code::unknown_game, "did you mean Chowka Bara"));
}

TEST(Messages, NameOurDefaultOnlyWhereItCouldExplainTheError) {
  const auto hint_for = [](const std::string& text) { return findings_in(text).at(0).hint; };
  const auto from = [](std::string_view position) { return tag("Setup", position); };
  for (const std::string& text :
       {singhasan_kgn("3: P26", from("23=LP 1 ?")), singhasan_kgn("1: PE", from("20=LP 1 ?")),
        singhasan_kgn("3: PE", from("24=LP 1 ?")), talluka_kgn("a1-a2")}) {
    EXPECT_THAT(hint_for(text), HasSubstr("our default")) << text;
  }
  for (const std::string& text :
       {singhasan_kgn("3: P4"), singhasan_kgn("3: P26"), singhasan_kgn("5: P5"),
        singhasan_kgn("3: zz"), singhasan_kgn("3: C26", from("23=LC,E=LP 1 ?")),
        talluka_kgn("c7-c5"), talluka_kgn("c7-c6 )")}) {
    EXPECT_EQ(hint_for(text), "") << text;
  }
}

}  // namespace
}  // namespace kavade::test
