#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

std::string termination(std::string_view how) { return tag("Termination", how); }

TEST(Claims, EitherTheClosingResultOrTheTagIsEnough) {
  for (const std::string& text :
       {teen_goti_kgn(green_wins("1-0")), teen_goti_kgn(green_wins(""), tag("Result", "1-0"))}) {
    const ReadGame game = read_game(text);
    EXPECT_THAT(game.findings, IsEmpty());
    EXPECT_EQ(result_text(game.record.result), "1-0");
  }
}

TEST(Claims, TwoSpellingsOfOneResultAgree) {
  EXPECT_THAT(
      findings_in(teen_goti_kgn("b2 ½-½", tag("Result", "0.5-0.5") + termination("agreement"))),
      IsEmpty());
}

TEST(Claims, AStarGivesWayWithAWarning) {
  for (const std::string& text : {teen_goti_kgn(green_wins("*"), tag("Result", "1-0")),
                                  teen_goti_kgn(green_wins("1-0"), tag("Result", "*"))}) {
    const ReadGame game = read_game(text);
    EXPECT_THAT(game.findings, only_says(Code::result_gives_way));
    EXPECT_TRUE(game.is_valid_game);
    EXPECT_EQ(result_text(game.record.result), "1-0");
  }
}

TEST(Claims, AfterTheBoardsEndAnotherResultOrActionIsAnError) {
  for (const char* more : {"0-1", "1/2-1/2", "c2 1-0", "1-0 c2", "pass 1-0"}) {
    const ReadGame game = read_game(teen_goti_kgn(green_wins(more)));
    EXPECT_EQ(game.findings.size(), 1U) << more;
    EXPECT_FALSE(game.is_valid_game) << more;
  }
}

TEST(Claims, AfterTheBoardsEndNoResultOrAnotherTerminationIsAWarning) {
  for (const std::string& text : {teen_goti_kgn(green_wins("")), teen_goti_kgn(green_wins("*")),
                                  teen_goti_kgn(green_wins("1-0"), termination("resignation"))}) {
    const ReadGame game = read_game(text);
    EXPECT_EQ(game.findings.size(), 1U) << text;
    EXPECT_TRUE(game.is_valid_game) << text;
  }
}

TEST(Claims, AnUnfinishedGameNeedsNoResult) {
  EXPECT_THAT(findings_in(teen_goti_kgn("b2 *") + teen_goti_kgn("b2")), IsEmpty());
}

TEST(Claims, EveryTerminationOffTheBoardExplainsAResult) {
  for (const char* how :
       {"agreement", "resignation", "time forfeit", "illegal move", "crash", "move limit",
        "adjudication", "abandoned", "bye", "no show", "unrecorded"}) {
    const ReadGame game = read_game(teen_goti_kgn("b2 0-1", termination(how)));
    EXPECT_THAT(game.findings, IsEmpty()) << how;
    EXPECT_EQ(name_of(game.ruling.termination), how);
  }
}

TEST(Claims, AnUnexplainedResultIsAWarningAndAFalseNormalAnError) {
  EXPECT_TRUE(read_game(teen_goti_kgn("b2 1-0")).is_valid_game);
  EXPECT_FALSE(read_game(teen_goti_kgn("b2 1-0", termination("normal"))).is_valid_game);
}

TEST(Claims, AnUnknownTerminationIsKept) {
  EXPECT_THAT(converted(teen_goti_kgn("b2 1-0", termination("Rain")), Format::kgn),
              HasSubstr(termination("Rain") + "\n"));
}

TEST(Claims, ARepetitionIsADrawOnTheLastPositionsThirdOccurrence) {
  const auto claim = [](size_t times, std::string_view more) {
    return findings_in(teen_goti_kgn(position_occurs(times, more), termination("repetition")));
  };
  EXPECT_THAT(claim(3, "1/2-1/2"), IsEmpty());
  EXPECT_THAT(claim(2, "1/2-1/2"), only_says(Code::false_repetition, "three times"));
  EXPECT_THAT(claim(3, "a1-b2 1/2-1/2"), only_says(Code::false_repetition, "three times"));
  EXPECT_THAT(claim(3, "1-0"), only_says(Code::false_repetition, "a draw"));
}

TEST(Claims, TheStartCountsAsAnOccurrenceAndAVariationDoesNot) {
  const std::string tags = tag("Setup", "rgr/.../grg 1") + termination("repetition");
  const std::string trip = "a1-a2 c3-c2 a2-a1 c2-c3 ";
  EXPECT_THAT(findings_in(teen_goti_kgn(trip + trip + "1/2-1/2", tags)), IsEmpty());
  EXPECT_THAT(findings_in(teen_goti_kgn(trip + "(c2-c3) 1/2-1/2", tags)),
              only_says(Code::false_repetition));
}

TEST(Claims, AGameWithThrowsHasNoRepetition) {
  EXPECT_THAT(findings_in(singhasan_kgn("1/2-1/2", termination("repetition"))),
              only_says(Code::false_repetition, "no draw by repetition"));
}

TEST(Claims, PlacesWrittenAsScoresAreAnErrorThatSaysSo) {
  EXPECT_THAT(findings_in(chowka_bara_kgn("1-2-3-4", tag("Rules", "players=4"))),
              only_says(Code::bad_result, "places, write 3-2-1-0"));
}

TEST(Claims, AResultHasAScoreForEachSeat) {
  EXPECT_THAT(findings_in(chowka_bara_kgn("1-0", tag("Rules", "players=3"))),
              only_says(Code::bad_result, "3 seats"));
}

TEST(Claims, ChowkaBaraMayStopOnceItsWinnerIsKnown) {
  EXPECT_THAT(findings_in(chowka_bara_kgn("2-1/2-1/2", winner_known())), IsEmpty());
  EXPECT_THAT(findings_in(chowka_bara_kgn("2-1/2-1/2", winner_known() + termination("normal"))),
              IsEmpty());
  EXPECT_THAT(findings_in(chowka_bara_kgn("2-1-0", winner_known())),
              only_says(Code::missing_termination));
}

TEST(Claims, ARulingTagChangesNoFinding) {
  EXPECT_THAT(findings_in(teen_goti_kgn(green_wins("1-0"), tag("Ruling", "0-1 Late"))), IsEmpty());
  EXPECT_THAT(findings_in(teen_goti_kgn(green_wins("0-1"), tag("Ruling", "0-1"))),
              only_says(Code::wrong_result));
}

}  // namespace
}  // namespace kavade::test
