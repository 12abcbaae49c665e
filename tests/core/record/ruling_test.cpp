#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

/// "1-0 normal", or "*" alone.
std::string outcome(const Ruling& ruling) {
  return std::string(
      trim(result_text(ruling.result).append(" ").append(name_of(ruling.termination))));
}

Ruling ruling_on(const std::string& text) { return read_game(text).ruling; }

TEST(Adjudication, TheBoardsEndDecidesWhateverFollows) {
  for (const char* more : {"", "1-0", "0-1", "c2 c3", "scribble", "{open"}) {
    const Ruling ruling = ruling_on(teen_goti_kgn(green_wins(more), tag("Termination", "crash")));
    EXPECT_EQ(outcome(ruling), "1-0 normal") << more;
    EXPECT_EQ(ruling.position->text(), ".../rr./ggg 2") << more;
    EXPECT_FALSE(ruling.offender) << more;
  }
}

TEST(Adjudication, AGameThatCannotBeReadHasNoRuling) {
  for (const std::string& text :
       {teen_goti_kgn("b2 scribble 1-0", tag("Termination", "resignation")),
        teen_goti_kgn("b2 {open"), teen_goti_kgn("b2", tag("Setup", "empty")),
        kgn("Ludo", "1-0", "")}) {
    const Ruling ruling = ruling_on(text);
    EXPECT_FALSE(ruling.readable) << text;
    EXPECT_EQ(outcome(ruling), "*") << text;
    EXPECT_TRUE(ruling.finds_fault()) << text;
  }
}

TEST(Adjudication, AnIllegalActionLeavesTheGameUnfinishedOrForfeitsIt) {
  const ReadGame game = read_game(teen_goti_kgn("b2 b2 a1 0-1", tag("Termination", "resignation")));
  EXPECT_EQ(outcome(game.ruling), "*");
  EXPECT_EQ(outcome(game.forfeit_ruling), "1-0 illegal move");
  EXPECT_EQ(game.ruling.offender, 1);
  EXPECT_EQ(game.ruling.position->text(), ".../.g./... 2");
  EXPECT_TRUE(game.ruling.finds_fault());
}

TEST(Adjudication, AThrowThatTheSeedForbidsIsIllegal) {
  const ReadGame game = read_game(singhasan_kgn("3: S3 *", tag("Seed", "1234567")));
  EXPECT_EQ(outcome(game.forfeit_ruling), "0-1 illegal move");
  EXPECT_EQ(game.ruling.position->text(), "- 1 ?");
}

TEST(Adjudication, AForfeitKeepsThePlacesEarned) {
  EXPECT_EQ(outcome(read_game(chowka_bara_kgn("1: e3-e5", winner_known())).forfeit_ruling),
            "2-0-1 illegal move");
}

TEST(Adjudication, AClaimOffTheBoardStandsBeforeAKnownWinnerOrARepetition) {
  const std::string resigned = tag("Termination", "resignation");
  EXPECT_EQ(outcome(ruling_on(teen_goti_kgn("b2 0-1", resigned))), "0-1 resignation");
  EXPECT_EQ(outcome(ruling_on(teen_goti_kgn(position_occurs(3, "0-1"), resigned))),
            "0-1 resignation");
  EXPECT_EQ(outcome(ruling_on(chowka_bara_kgn("2-0-1", winner_known() + resigned))),
            "2-0-1 resignation");
}

TEST(Adjudication, AClaimThatDoesNotStandSaysWhy) {
  const std::string resigned = tag("Termination", "resignation");
  const std::vector<std::array<std::string, 3>> cases{
      {"b2", resigned + tag("Result", "1-0") + tag("Result", "0-1"), "given twice"},
      {"b2 1-0", resigned + tag("Termination", "normal"), "given twice"},
      {"b2 1-0", resigned + "\n[Result 0-1]", "cannot be read"},
      {"1-1", tag("Termination", "no show"), "no finishing order"},
      {"b2 1-0", tag("Termination", "resignaton"), "did you mean \"resignation\""}};
  for (const auto& [movetext, tags, why] : cases) {
    const Ruling ruling = ruling_on(teen_goti_kgn(movetext, tags));
    EXPECT_EQ(outcome(ruling), "*") << tags;
    EXPECT_THAT(ruling.reason, testing::HasSubstr(why));
    EXPECT_TRUE(ruling.finds_fault()) << tags;
  }
}

TEST(Adjudication, ChowkaBaraWithAKnownWinnerTiesTheRest) {
  EXPECT_EQ(outcome(ruling_on(chowka_bara_kgn("1: e3-e4 *", winner_known()))), "2-1/2-1/2 normal");
}

TEST(Adjudication, AThirdOccurrenceAtTheEndIsADraw) {
  EXPECT_EQ(outcome(ruling_on(teen_goti_kgn(position_occurs(3, "*")))), "1/2-1/2 repetition");
  EXPECT_EQ(outcome(ruling_on(teen_goti_kgn(position_occurs(2, "*")))), "*");
  EXPECT_EQ(outcome(ruling_on(teen_goti_kgn(position_occurs(3, "a1-b2 *")))), "*");
}

TEST(Adjudication, AnyOtherGameIsUnfinished) {
  const Ruling ruling = ruling_on(teen_goti_kgn("b2 *"));
  EXPECT_EQ(outcome(ruling), "*");
  EXPECT_EQ(ruling.claimed, "");
  EXPECT_FALSE(ruling.finds_fault());
}

TEST(Adjudication, ARulingThatDiffersFromTheClaimIsAFault) {
  for (const std::string& text : {teen_goti_kgn("b2 0-1"), teen_goti_kgn(green_wins("0-1"))}) {
    const Ruling ruling = ruling_on(text);
    EXPECT_EQ(ruling.claimed, "0-1");
    EXPECT_TRUE(ruling.finds_fault());
  }
}

TEST(Adjudication, OnlyTheMainLineCounts) {
  const Ruling ruling = ruling_on(teen_goti_kgn("a1 a2 (a1) b1 (scribble) b2 c1 1-0"));
  EXPECT_EQ(outcome(ruling), "1-0 normal");
  EXPECT_FALSE(ruling.finds_fault());
}

}  // namespace
}  // namespace kavade::test
