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

std::string at_four_seats(std::string_view result, const std::string& tags = "",
                          std::string_view how = "unrecorded") {
  return chowka_bara_kgn(result, tag("Rules", "players=4") + ending(how) + tags);
}

TEST(OffTheBoard, TooFewPointsAtALargerTableAreADoubt) {
  const std::vector<std::array<std::string, 2>> cases{
      {at_four_seats("1-0-0-0"), "write 3-1-1-1"},
      {at_four_seats("0-3-0-0"), "write 1-3-1-1"},
      {at_four_seats("2-0-1-0"), "write 3-1/2-2-1/2"},
      {at_four_seats("1-0-0-0", tag("Absent", "2")), "write 3-0-3/2-3/2"},
      {at_four_seats("1-0-0-0", "", "no show"), "name in Absent"},
      {at_four_seats("3-0-2-1", "", "no show"), "whole table"}};
  for (const auto& [text, words] : cases)
    EXPECT_THAT(findings_in(text), only_says(Code::unclear_scores, words)) << text;
}

TEST(OffTheBoard, ScoresThatCanMeanOnlyOneThingAreNoDoubt) {
  for (const std::string& text :
       {at_four_seats("3-1-1-1"), at_four_seats("0-0-0-0"), at_four_seats("3-0-0-0", "", "no show"),
        at_four_seats("2-0-1-0", tag("Absent", "2")), at_four_seats("2-0-1-0", "", "adjudication"),
        at_four_seats("1-0-0-0", tag("Ruling", "1-0-0-0 all were late")),
        chowka_bara_kgn("1: e3-e4 2-0-0", winner_known() + ending("agreement"))})
    EXPECT_THAT(findings_in(text), IsEmpty()) << text;
}

TEST(OffTheBoard, AnAbsentSeatMustComeLastInTheResultThatCounts) {
  const std::string absent = tag("Absent", "2");
  EXPECT_THAT(findings_in(at_four_seats("3-2-1-0", absent)),
              only_says(Code::bad_absent, "perhaps to 3-0-2-1"));
  EXPECT_THAT(findings_in(at_four_seats("3-0-2-1", absent + tag("Ruling", "0-3-2-1"))),
              only_says(Code::bad_absent, "last in 0-3-2-1"));
  EXPECT_THAT(findings_in(teen_goti_kgn(green_wins("1-0"), tag("Absent", "1"))),
              only_says(Code::bad_absent, "last in 1-0"));
  for (const char* ruling : {"3-0-2-1", "*"})
    EXPECT_THAT(findings_in(at_four_seats("3-2-1-0", absent + tag("Ruling", ruling))), IsEmpty());
}

TEST(Messages, SayWhatToWriteForTheseSeats) {
  const std::string players = tag("Player1", "North club") + tag("Player2", "1");
  const auto with = [&](const std::string& tags) {
    return findings_in(teen_goti_kgn("1-0", ending("unrecorded") + players + tags));
  };
  EXPECT_THAT(with(tag("Ruling", "Red wins")), only_says(Code::bad_ruling, "\"0-1 Red wins\""));
  EXPECT_THAT(with(tag("Ruling", "0-1 late") + tag("Appeal", "rejected")),
              only_says(Code::bad_ruling, "\"0-1 appeal rejected\""));
  EXPECT_THAT(with(tag("Appeal", "rejected")),
              only_says(Code::bad_ruling, "\"1-0 appeal rejected\""));
  EXPECT_THAT(with(tag("Absent", "Hill club")),
              only_says(Code::bad_absent, "\"Hill club\", which is no player or seat"));
  EXPECT_THAT(with(tag("Absent", "1")), only_says(Code::bad_absent, "more than one seat"));
  EXPECT_THAT(findings_in(at_four_seats("*", tag("Ruling", "late"))),
              only_says(Code::bad_ruling, "2-0-3-1"));
  EXPECT_THAT(findings_in("Game: Chowka Bara\nRules: players=4\nWinner: North club\n"),
              only_says(Code::bad_result, "2-0-3-1, or 3-1-1-1"));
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
