#include "tests/support/data.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

TEST(Json, AGameHasItsRulesTagsActionsAndPositions) {
  const std::string text =
      singhasan_kgn("3: P3! {Solid.} (S3) *", tag("Player1", "North club") + tag("Board", "4"));
  EXPECT_EQ(nlohmann::json::parse(converted(text, Format::jsonl)).dump(), nlohmann::json::parse(R"({
    "version": 1, "game": "singhasan", "rules": {"path": 24, "offset": 0, "entry": "any"},
    "tags": {"Player1": "North club", "Board": "4"}, "start": "- 1 ?",
    "actions": [
      {"turn": 1, "seat": 1, "throw": 3},
      {"turn": 1, "seat": 1, "move": "P3", "position": "3=LP 2 ?",
       "piece": "LP", "from": "Start", "to": "3", "captured": [],
       "marks": [1], "comments": ["Solid."],
       "variations": [[{"turn": 1, "seat": 1, "move": "S3", "position": "3=LS 2 ?",
                        "piece": "LS", "from": "Start", "to": "3", "captured": []}]]}],
    "result": "*", "termination": null, "position": "3=LP 2 ?"})")
                                                                              .dump());
}

TEST(Json, TheListFormWrapsTheSameGames) {
  const std::string text = data_file("records/annotated.kgn");
  const nlohmann::json list{{"version", 1}, {"games", json_lines(converted(text, Format::jsonl))}};
  EXPECT_EQ(nlohmann::json::parse(converted(text, Format::json)).dump(), list.dump());
}

TEST(Json, AnyLayoutAndKeyOrderGivesTheCanonicalKgnBack) {
  const std::string text = data_file("records/annotated.kgn");
  const auto list = nlohmann::json::parse(converted(text, Format::json));
  for (const std::string& json :
       {list.dump(), list.dump(2), list.at("games").dump(1, '\t', true)}) {
    EXPECT_THAT(findings_in(json), IsEmpty());
    EXPECT_EQ(converted(json, Format::kgn), converted(text, Format::kgn));
  }
}

TEST(Json, AFindingNamesTheGameAndTheAction) {
  const auto games = read_games(
      teen_goti_json("") +
      teen_goti_json(R"({"move": "b2", "variations": [[{"move": "a1"}, {"move": "a1"}]]})"));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[1].number, 2U);
  ASSERT_THAT(games[1].findings, only_says(Code::occupied_point, "actions[0].variations[0][1]"));
  EXPECT_EQ(games[1].findings[0].line, 2U);
}

TEST(Json, AMoveHoldsOneMoveAndNothingElse) {
  for (const char* action : {R"({"move": "b2 a1"})", R"({"move": "b2 {x}"})", R"({"move": ""})"}) {
    EXPECT_THAT(findings_in(teen_goti_json(action)), only_says(Code::unreadable_token)) << action;
  }
}

TEST(Json, AMoveThatStartsLikeASquareKeepsItsStack) {
  const std::string text = singhasan_kgn("3: P3 3: C3=LP/DC *");
  EXPECT_EQ(canonical_games(converted(text, Format::jsonl)), canonical_games(text));
}

TEST(Json, ACommentThatBracesCannotHoldIsWrittenLineByLine) {
  const std::string json = teen_goti_json(R"({"move": "b2", "comments": ["a }\nb"]})");
  EXPECT_EQ(canonical_movetext(json), "1. b2 ; a }\n{b}\n*");
  EXPECT_EQ(canonical_games(converted(json, Format::kgn)), canonical_games(json));
}

TEST(Json, ANumberIsNeverNarrowedIntoAThrow) {
  for (const std::string value : {"259", "4294967299", "-3", "3.5", "1e99"}) {
    EXPECT_THAT(findings_in(R"({"game": "singhasan", "actions": [{"throw": )" + value + "}]}"),
                only_says(Code::bad_throw))
        << value;
  }
}

TEST(Json, AWholeNumberMayHaveAPointAndAnOptionMayBeNull) {
  const std::string game = R"({"version": 1.0, "game": "singhasan",
    "rules": {"path": 24.0, "entry": null}, "actions": [{"turn": 1.0, "throw": 3.0}]})";
  for (const std::string& json : {game, R"({"version": 1.0, "games": [)" + game + "]}"}) {
    EXPECT_THAT(findings_in(json), IsEmpty());
    EXPECT_EQ(canonical_games(json), canonical_games(singhasan_kgn("3: *")));
  }
}

TEST(Json, AVersionInQuotesIsNotCalledALaterOne) {
  EXPECT_THAT(findings_in(teen_goti_json("", R"("version": "1", )")),
              only_says(Code::unknown_version, "a bare number"));
}

TEST(Json, AListThatIsCutShortIsAnErrorAndKeepsItsGames) {
  const auto games = read_games(R"({"version": 1, "games": [)" + teen_goti_json(""));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_TRUE(games[0].is_valid_game);
  EXPECT_THAT(games[1].findings, only_says(Code::bad_json, "closed"));
}

}  // namespace
}  // namespace kavade::test
