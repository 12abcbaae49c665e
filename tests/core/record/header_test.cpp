#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

TEST(Tags, TheCanonicalFormOrdersKnownTagsAndKeepsTheOthersAsRead) {
  const std::string tags = tag("zone", "2") + tag("SEED", "7") + tag("Board", "1") +
                           tag("dark", "South club") + tag("Light", "North club") +
                           tag("round", "3") + tag("Event", "Winter meet");
  EXPECT_EQ(converted(kgn("singhasan", "", tags), Format::kgn), R"([Game "Singhasan Sangram"]
[Rules "path=24 offset=0 entry=any"]
[Event "Winter meet"]
[Round "3"]
[Player1 "North club"]
[Player2 "South club"]
[Result "*"]
[Seed "7"]
[zone "2"]
[Board "1"]

*

)");
}

TEST(Tags, ATallukaRecordAlwaysStatesItsLayout) {
  EXPECT_THAT(converted(talluka_kgn("*"), Format::kgn), HasSubstr("[Setup \"......../.Gg..gB./"));
}

TEST(Tags, AColourStandsForItsSeat) {
  const std::string green = tag("Green", "North club");
  EXPECT_EQ(read_game(teen_goti_kgn("*", tag("Red", "South club") + green)).record.pairing(),
            "North club v South club");
  EXPECT_EQ(read_game(talluka_kgn("*", tag("Brown", "South club") + green)).record.pairing(),
            "North club v South club");
}

TEST(Tags, QuotesAndBackslashesAreEscaped) {
  const std::string text = teen_goti_kgn("*", R"([Event "The \"Open\" \\ Cup"])");
  EXPECT_EQ(read_game(text).record.tag("Event"), R"(The "Open" \ Cup)");
  EXPECT_THAT(converted(text, Format::kgn), HasSubstr("[Event \"The \\\"Open\\\" \\\\ Cup\"]"));
}

TEST(Tags, ATagMayBeRepeatedOnlyWithTheSameValue) {
  EXPECT_THAT(findings_in(teen_goti_kgn("*", tag("Round", "1") + tag("round", "1"))), IsEmpty());
  for (const std::string& tags :
       {tag("Board", "1") + tag("board", "2"), tag("Player1", "North") + tag("Green", "South")}) {
    EXPECT_THAT(findings_in(teen_goti_kgn("*", tags)), only_says(Code::duplicate_tag)) << tags;
  }
}

TEST(Tags, AMissingPlayersOptionComesFromTheNamesOrTheSetup) {
  const auto seats = [](const std::string& tags) {
    return read_game(chowka_bara_kgn("*", tags)).record.start->seats();
  };
  EXPECT_EQ(seats(tag("Player1", "North club")), 2);
  EXPECT_EQ(seats(tag("Player4", "West club")), 4);
  EXPECT_EQ(seats(winner_known()), 3);
  EXPECT_EQ(seats(tag("Rules", "players=4") + tag("Player3", "East club")), 4);
}

TEST(Tags, DefaultsFillInOnlyWhatTheTagsLeaveOut) {
  const ReadOptions options{
      .defaults = {value_or_throw(find_game("singhasan")), "path=16 entry=top", "3=LP 2 ?"}};
  const ReadGame bare = read_game("2: S2 *", options);
  EXPECT_EQ(rules_text(*bare.record.start), "path=16 offset=0 entry=top");
  EXPECT_EQ(bare.record.start->text(), "3=LP 2 ?");
  const ReadGame tagged =
      read_game(singhasan_kgn("*", tag("Rules", "path=8") + tag("Setup", "- 2 ?")), options);
  EXPECT_EQ(rules_text(*tagged.record.start), "path=8 offset=0 entry=top");
  EXPECT_EQ(tagged.record.start->text(), "- 2 ?");
  EXPECT_THAT(findings_in(teen_goti_kgn("b2 *"), options), IsEmpty());
}

TEST(Tags, AnErrorUnderADefaultPathOrLayoutSaysHowToSetIt) {
  EXPECT_THAT(findings_in(singhasan_kgn("8: P8 1: PE")).at(0).hint, HasSubstr("path=N"));
  EXPECT_THAT(findings_in(talluka_kgn("a1-a2")).at(0).hint, HasSubstr("Setup"));
  EXPECT_EQ(findings_in(singhasan_kgn("8: P8 1: PE", tag("Rules", "path=24"))).at(0).hint, "");
}

}  // namespace
}  // namespace kavade::test
